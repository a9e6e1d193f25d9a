namespace System.Collections.Concurrent;

/// <summary>Last in, first out. Each operation is one step, a range too, and an enumerator goes through a snapshot.</summary>
public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private Chain<T> items;

    public ConcurrentStack() { }
    public ConcurrentStack(IEnumerable<T> collection) { items = Chain.Reverse<T>(Snapshots.Of<T>(collection)); }

    public void Push(T item)
    {
        atomic (this) { items = new Chain<T>(item, items); }
    }

    public void PushRange(T[] items) => PushRange(items, 0, TaskStarts.Given<T[]>(items, "items").Length);

    public void PushRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        if (count == 0) return;
        Chain<T> pushed = null;
        for (int i = 0; i < count; i++) pushed = new Chain<T>(items[startIndex + i], pushed);
        atomic (this) { this.items = Chain.Splice<T>(pushed, null, this.items); }
    }

    public int TryPopRange(T[] items) => TryPopRange(items, 0, TaskStarts.Given<T[]>(items, "items").Length);

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        Chain<T> popped;
        int taken = 0;
        atomic (this)
        {
            popped = this.items;
            for (; taken < count && this.items != null; taken++) this.items = this.items.Rest;
        }
        for (int i = 0; i < taken; i++)
        {
            items[startIndex + i] = popped.First;
            popped = popped.Rest;
        }
        return taken;
    }

    private static void CheckRange(T[] items, int startIndex, int count)
    {
        if (items == null) throw new ArgumentNullException("items");
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        if (startIndex < 0 || startIndex > items.Length) throw new ArgumentOutOfRangeException("startIndex");
        if (items.Length - count < startIndex)
            throw new ArgumentException("The sum of the startIndex and count arguments must be less than or equal to the collection's Count.");
    }

    public bool TryPop(out T result)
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
    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }
}
