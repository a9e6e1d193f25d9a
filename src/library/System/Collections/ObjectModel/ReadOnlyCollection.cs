namespace System.Collections.ObjectModel;

/// <summary>A view of a list that can't change it, but shows its changes.</summary>
[Inlined]
public class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T>
{
    private readonly IList<T> list;

    public ReadOnlyCollection(IList<T> list) { this.list = list ?? throw new ArgumentNullException("list"); }

    public int Count => list.Count;
    public T this[int index] => list[index];
    bool ICollection<T>.IsReadOnly => true;

    T IList<T>.this[int index]
    {
        get => list[index];
        set => throw Refused();
    }

    public bool Contains(T value) => list.Contains(value);
    public int IndexOf(T value) => list.IndexOf(value);
    public void CopyTo(T[] array, int index) { list.CopyTo(array, index); }
    public IEnumerator<T> GetEnumerator() => list.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => list.GetEnumerator();
    void ICollection<T>.Add(T value) { throw Refused(); }
    void ICollection<T>.Clear() { throw Refused(); }
    bool ICollection<T>.Remove(T value) { throw Refused(); }
    void IList<T>.Insert(int index, T value) { throw Refused(); }
    void IList<T>.RemoveAt(int index) { throw Refused(); }

    private static Exception Refused() => new NotSupportedException("Collection is read-only.");
}
