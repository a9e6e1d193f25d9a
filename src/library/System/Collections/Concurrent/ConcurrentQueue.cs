namespace System.Collections.Concurrent;

/// <summary>First in, first out. Each operation is one step, and an enumerator goes through a snapshot.</summary>
public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private Chain<T> items;

    public ConcurrentQueue() { }
    public ConcurrentQueue(IEnumerable<T> collection) { items = Snapshots.Of<T>(collection); }

    public void Enqueue(T item)
    {
        atomic (this) { items = Chain.Append<T>(items, item); }
    }

    public bool TryDequeue(out T result)
    {
        Chain<T> seen;
        atomic (this)
        {
            seen = items;
            if (seen != null) items = seen.Rest;
        }
        result = seen == null ? default(T) : seen.First;
        return seen != null;
    }

    public bool TryPeek(out T result)
    {
        Chain<T> seen = Snapshot();
        result = seen == null ? default(T) : seen.First;
        return seen != null;
    }

    public void Clear()
    {
        atomic (this) { items = null; }
    }

    private Chain<T> Snapshot()
    {
        atomic (this) { return items; }
    }

    public int Count => Chain.Count<T>(Snapshot());
    public bool IsEmpty => Snapshot() == null;

    public T[] ToArray() => Chain.ToArray<T>(Snapshot());
    public void CopyTo(T[] array, int index) => Chain.CopyTo<T>(Snapshot(), array, index);
    public IEnumerator<T> GetEnumerator() => new ChainEnumerator<T>(Snapshot());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => Snapshots.NoSyncRoot();
    void ICollection.CopyTo(Array array, int index) => Snapshots.CopyTo<T>(Snapshot(), array, index);
    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryDequeue(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }
}
