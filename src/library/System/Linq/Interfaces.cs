namespace System.Linq;

/// <summary>A sorted sequence, which ThenBy can sort further.</summary>
public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
}

/// <summary>The items that have one key.</summary>
public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement>
{
    TKey Key { get; }
}

/// <summary>Items by key. A missing key has none.</summary>
public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
{
    int Count { get; }
    IEnumerable<TElement> this[TKey key] { get; }
    bool Contains(TKey key);
}
