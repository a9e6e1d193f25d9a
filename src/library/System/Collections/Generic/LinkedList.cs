namespace System.Collections.Generic;

/// <summary>
/// Items in nodes. It is not thread-safe: a change that overlaps any other call but Count is an unsafe call.
/// </summary>
public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>
{
    // The links are the order of this row, so that they are one location.
    private Items<LinkedListNode<T>> contents = new Items<LinkedListNode<T>>();

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        Check.NotNull(collection, "collection");
        foreach (T item in collection) AddLast(item);
    }

    public int Count { [Inlined] get => contents.Count; }
    public LinkedListNode<T> First { [Inlined] get => At(Read(), 0); }
    bool ICollection<T>.IsReadOnly => false;

    public LinkedListNode<T> Last
    {
        [Inlined]
        get
        {
            Items<LinkedListNode<T>> items = Read();
            return At(items, items.Count - 1);
        }
    }

    public LinkedListNode<T> AddFirst(T value) => Link(new LinkedListNode<T>(value), null, false);
    public LinkedListNode<T> AddLast(T value) => Link(new LinkedListNode<T>(value), null, true);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) =>
        Link(new LinkedListNode<T>(value), Given(node), false);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) =>
        Link(new LinkedListNode<T>(value), Given(node), true);
    public void AddFirst(LinkedListNode<T> node) { Link(Given(node), null, false); }
    public void AddLast(LinkedListNode<T> node) { Link(Given(node), null, true); }

    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode)
    {
        Link(Given(newNode), Given(node), false);
    }

    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) { Link(Given(newNode), Given(node), true); }
    void ICollection<T>.Add(T value) { AddLast(value); }

    public void RemoveFirst() { RemoveEnd(false); }
    public void RemoveLast() { RemoveEnd(true); }

    public void Remove(LinkedListNode<T> node)
    {
        Check.NotNull(node, "node");
        Items<LinkedListNode<T>> items = Begin();
        if (!Unlink(items, IndexOf(items, node))) throw NotHere();
    }

    public bool Remove(T value)
    {
        Items<LinkedListNode<T>> items = Begin();
        int index = -1;
        try { index = Search(items, value, false); }
        finally { Unlink(items, index); }
        return index >= 0;
    }

    public void Clear()
    {
        Items<LinkedListNode<T>> items = Begin();
        for (int i = 0; i < items.Count; i++) items[i].list = null;
        items.Clear();
        End(items, true);
    }

    [Inlined] public bool Contains(T value) => Search(Read(), value, false) >= 0;
    [Inlined] public LinkedListNode<T> Find(T value) => Found(Read(), value, false);
    [Inlined] public LinkedListNode<T> FindLast(T value) => Found(Read(), value, true);

    public void CopyTo(T[] array, int index)
    {
        Items<LinkedListNode<T>> items = Read();
        Items<T> values = new Items<T>();
        for (int i = 0; i < items.Count; i++) values.Add(items[i].Value);
        Copying.Into<T>(values, array, index);
    }

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined] private Items<LinkedListNode<T>> Read() => Primitive.ReadContents<Items<LinkedListNode<T>>>(ref contents);
    private Items<LinkedListNode<T>> Begin() => Items<LinkedListNode<T>>.Begin(ref contents);

    private void End(Items<LinkedListNode<T>> items, bool hasChanged)
    {
        Items<LinkedListNode<T>>.End(ref contents, items, hasChanged);
    }

    [Inlined]
    internal LinkedListNode<T> Beside(LinkedListNode<T> node, int offset)
    {
        Items<LinkedListNode<T>> items = Read();
        int index = IndexOf(items, node);
        return index < 0 ? null : At(items, index + offset);
    }

    // With no neighbour, it goes before or after all the others.
    private LinkedListNode<T> Link(LinkedListNode<T> node, LinkedListNode<T> neighbour, bool isAfter)
    {
        Items<LinkedListNode<T>> items = Begin();
        int index = neighbour != null ? IndexOf(items, neighbour) : isAfter ? items.Count - 1 : 0;
        bool isPlaced = neighbour == null || index >= 0;
        bool isValid = isPlaced && node.list == null;
        if (isValid)
        {
            node.list = this;
            items.Insert(isAfter ? index + 1 : index, node);
        }
        End(items, isValid);
        if (!isValid)
            throw isPlaced ? new InvalidOperationException("The LinkedList node already belongs to a LinkedList.")
                : NotHere();
        return node;
    }

    private void RemoveEnd(bool isLast)
    {
        Items<LinkedListNode<T>> items = Begin();
        if (!Unlink(items, isLast ? items.Count - 1 : 0))
            throw new InvalidOperationException("The LinkedList is empty.");
    }

    // Ends the change, whether or not there is such a node.
    private bool Unlink(Items<LinkedListNode<T>> items, int index)
    {
        LinkedListNode<T> node = At(items, index);
        if (node != null)
        {
            node.list = null;
            items.Remove(index, 1);
        }
        End(items, node != null);
        return node != null;
    }

    private static LinkedListNode<T> Given(LinkedListNode<T> node) => node ?? throw new ArgumentNullException("node");
    private static InvalidOperationException NotHere() =>
        new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
    [Inlined]
    private static LinkedListNode<T> At(Items<LinkedListNode<T>> items, int index) =>
        index >= 0 && index < items.Count ? items[index] : null;
    [Inlined]
    private static LinkedListNode<T> Found(Items<LinkedListNode<T>> items, T value, bool isBackwards) =>
        At(items, Search(items, value, isBackwards));

    [Inlined]
    private static int IndexOf(Items<LinkedListNode<T>> items, LinkedListNode<T> node)
    {
        for (int low = 0, high = items.Count - 1; low <= high; low++, high--)
        {
            if (items[low] == node) return low;
            if (items[high] == node) return high;
        }
        return -1;
    }

    [Inlined]
    private static int Search(Items<LinkedListNode<T>> items, T value, bool isBackwards)
    {
        for (int seen = 0; seen < items.Count; seen++)
        {
            int i = isBackwards ? items.Count - 1 - seen : seen;
            if (Equality.AreEqual<T>(items[i].Value, value)) return i;
        }
        return -1;
    }

    /// <summary>Goes through a linked list, and throws once that has changed.</summary>
    [Inlined]
    public struct Enumerator : IEnumerator<T>
    {
        private readonly LinkedList<T> list;
        private Cursor<LinkedListNode<T>> cursor;

        internal Enumerator(LinkedList<T> list)
        {
            this.list = list;
            cursor = new Cursor<LinkedListNode<T>>(list.Read());
        }

        public T Current => cursor.Current == null ? default(T) : cursor.Current.Value;
        object IEnumerator.Current => Current;
        public bool MoveNext() => cursor.MoveNext(list.Read(), false, Check.ModifiedSince);
        void IEnumerator.Reset() { cursor.Reset(list.Read(), Check.ModifiedSince); }
        public void Dispose() { }
    }
}

/// <summary>One item of a linked list.</summary>
[Inlined]
public sealed class LinkedListNode<T>
{
    internal LinkedList<T> list;

    public LinkedListNode(T value) { Value = value; }

    public T Value { get; set; }
    public LinkedList<T> List => list;
    public LinkedListNode<T> Next => list?.Beside(this, 1);
    public LinkedListNode<T> Previous => list?.Beside(this, -1);
}
