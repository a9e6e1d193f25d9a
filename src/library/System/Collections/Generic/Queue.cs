namespace System.Collections.Generic;

/// <summary>
/// Items that leave in the order they came. It is not thread-safe: a change that overlaps any other call but Count is
/// an unsafe call.
/// </summary>
public class Queue<T> : IReadOnlyCollection<T>, ICollection
{
    private Items<T> contents;

    public Queue() { contents = new Items<T>(); }
    public Queue(int capacity) : this() { ArgumentOutOfRangeException.ThrowIfNegative(capacity, "capacity"); }
    public Queue(IEnumerable<T> collection) { contents = Items<T>.Of(collection, "collection"); }

    public int Count { [Inlined] get => contents.Count; }
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    public void Enqueue(T item)
    {
        Items<T> items = Begin();
        items.Add(item);
        End(items, true);
    }

    /// <summary>Takes the next item. It throws if there is none.</summary>
    public T Dequeue() => TryDequeue(out T result) ? result : throw new InvalidOperationException("Queue empty.");
    /// <summary>The next item, which stays. It throws if there is none.</summary>
    [Inlined] public T Peek() => TryPeek(out T result) ? result : throw new InvalidOperationException("Queue empty.");

    public bool TryDequeue(out T result)
    {
        Items<T> items = Begin();
        bool hasItem = items.Count > 0;
        T item = hasItem ? items[0] : default(T);
        if (hasItem) items.Remove(0, 1);
        End(items, hasItem);
        result = item;
        return hasItem;
    }

    [Inlined]
    public bool TryPeek(out T result)
    {
        Items<T> items = Read();
        result = items.Count > 0 ? items[0] : default(T);
        return items.Count > 0;
    }

    public void Clear()
    {
        Items<T> items = Begin();
        items.Clear();
        End(items, true);
    }

    public void TrimExcess() { End(Begin(), false); }
    [Inlined] public bool Contains(T item) => Read().IndexOf(item, 0) >= 0;
    public T[] ToArray() => Read().ToArray();
    public void CopyTo(T[] array, int arrayIndex) { Copying.Into<T>(Read(), array, arrayIndex); }
    void ICollection.CopyTo(Array array, int index) { Copying.IntoAny<T>(Read(), array, index); }

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined] private Items<T> Read() => Primitive.ReadContents<Items<T>>(ref contents);
    private Items<T> Begin() => Items<T>.Begin(ref contents);
    private void End(Items<T> items, bool hasChanged) { Items<T>.End(ref contents, items, hasChanged); }

    /// <summary>Goes through a queue, and throws once that has changed.</summary>
    [Inlined]
    public struct Enumerator : IEnumerator<T>
    {
        private readonly Queue<T> queue;
        private Cursor<T> cursor;

        internal Enumerator(Queue<T> queue)
        {
            this.queue = queue;
            cursor = new Cursor<T>(queue.Read());
        }

        public T Current => cursor.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => cursor.MoveNext(queue.Read(), false);
        void IEnumerator.Reset() { cursor.Reset(queue.Read()); }
        public void Dispose() { }
    }
}
