namespace Interleave;

/// <summary>The keys or the values of a dictionary, which can't be changed through it.</summary>
[Inlined]
public abstract class DictionaryView<T> : ICollection<T>, IReadOnlyCollection<T>
{
    public abstract int Count { get; }
    bool ICollection<T>.IsReadOnly => true;

    public void CopyTo(T[] array, int index) { Copying.Into<T>(Snapshot(), array, index); }
    bool ICollection<T>.Contains(T item) => Has(item);
    void ICollection<T>.Add(T item) { throw new NotSupportedException(); }
    void ICollection<T>.Clear() { throw new NotSupportedException(); }
    bool ICollection<T>.Remove(T item) { throw new NotSupportedException(); }
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Enumerate();
    IEnumerator IEnumerable.GetEnumerator() => Enumerate();

    internal abstract IEnumerator<T> Enumerate();
    internal virtual bool Has(T item) => Snapshot().IndexOf(item, 0) >= 0;

    internal virtual Items<T> Snapshot()
    {
        Items<T> items = new Items<T>();
        for (IEnumerator<T> each = Enumerate(); each.MoveNext();) items.Add(each.Current);
        return items;
    }
}
