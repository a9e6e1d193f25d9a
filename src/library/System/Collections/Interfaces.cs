namespace System.Collections;

/// <summary>A sequence of objects.</summary>
public interface IEnumerable
{
    IEnumerator GetEnumerator();
}

/// <summary>A position in a sequence of objects.</summary>
public interface IEnumerator
{
    object Current { get; }
    bool MoveNext();
    void Reset();
}

/// <summary>A sequence of objects that knows its size.</summary>
public interface ICollection : IEnumerable
{
    int Count { get; }
    bool IsSynchronized { get; }
    object SyncRoot { get; }
    void CopyTo(Array array, int index);
}
