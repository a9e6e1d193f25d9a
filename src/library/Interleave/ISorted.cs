namespace Interleave;

/// <summary>What OrderBy gives, for the operators that, as in .NET, need not ask for its keys.</summary>
internal interface ISorted<T>
{
    IEnumerable<T> Unsorted { get; }
    /// <summary>All its items, in order. It asks for no key of a lone one.</summary>
    Items<T> Buffer();
}
