namespace System.Collections.Generic;

/// <summary>
/// Items of which the newest leaves first. It is not thread-safe: a change that overlaps any other call but Count is an
/// unsafe call.
/// </summary>
public class Stack<T> : IReadOnlyCollection<T>, ICollection
{
    private Items<T> contents;

    public Stack() { contents = new Items<T>(); }
    public Stack(int capacity) : this() { ArgumentOutOfRangeException.ThrowIfNegative(capacity, "capacity"); }
    public Stack(IEnumerable<T> collection) { contents = Items<T>.Of(collection, "collection"); }

    public int Count { [Inlined] get => contents.Count; }
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    public void Push(T item)
    {
        Items<T> items = Begin();
        items.Add(item);
        End(items, true);
    }

    /// <summary>Takes the next item. It throws if there is none.</summary>
    public T Pop() => TryPop(out T result) ? result : throw new InvalidOperationException("Stack empty.");
    /// <summary>The next item, which stays. It throws if there is none.</summary>
    [Inlined] public T Peek() => TryPeek(out T result) ? result : throw new InvalidOperationException("Stack empty.");

    public bool TryPop(out T result)
    {
        Items<T> items = Begin();
        bool hasItem = items.Count > 0;
        T item = hasItem ? items[items.Count - 1] : default(T);
        if (hasItem) items.Remove(items.Count - 1, 1);
        End(items, hasItem);
        result = item;
        return hasItem;
    }

    [Inlined]
    public bool TryPeek(out T result)
    {
        Items<T> items = Read();
        result = items.Count > 0 ? items[items.Count - 1] : default(T);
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
    public T[] ToArray() => NewestFirst().ToArray();
    public void CopyTo(T[] array, int arrayIndex) { Copying.Into<T>(NewestFirst(), array, arrayIndex); }
    void ICollection.CopyTo(Array array, int index) { Copying.IntoAny<T>(NewestFirst(), array, index); }

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined] private Items<T> Read() => Primitive.ReadContents<Items<T>>(ref contents);
    private Items<T> Begin() => Items<T>.Begin(ref contents);
    private void End(Items<T> items, bool hasChanged) { Items<T>.End(ref contents, items, hasChanged); }

    private Items<T> NewestFirst()
    {
        Items<T> items = Read().Copy();
        items.Reverse(0, items.Count);
        return items;
    }

    /// <summary>Goes through a stack, and throws once that has changed.</summary>
    [Inlined]
    public struct Enumerator : IEnumerator<T>
    {
        private readonly Stack<T> stack;
        private Cursor<T> cursor;

        internal Enumerator(Stack<T> stack)
        {
            this.stack = stack;
            cursor = new Cursor<T>(stack.Read());
        }

        public T Current => cursor.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => cursor.MoveNext(stack.Read(), true, Check.ModifiedSince);
        void IEnumerator.Reset() { cursor.Reset(stack.Read(), Check.ModifiedSince); }
        public void Dispose() { }
    }
}
