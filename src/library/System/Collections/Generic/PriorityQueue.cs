namespace System.Collections.Generic;

/// <summary>Elements of which the one with the least priority leaves first. It is not thread-safe.</summary>
public class PriorityQueue<TElement, TPriority>
{
    // As in .NET, it is a heap with four children to a parent, which decides the order of equal priorities.
    private const int Children = 4;

    private readonly IComparer<TPriority> comparer;
    private Items<(TElement, TPriority)> contents = new Items<(TElement, TPriority)>();

    public PriorityQueue() { }
    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }
    public PriorityQueue(IComparer<TPriority> comparer) { this.comparer = comparer; }

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer) : this(comparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity, "initialCapacity");
    }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items) : this(items, null) { }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority> comparer)
        : this(comparer)
    {
        EnqueueRange(items);
    }

    public int Count { [Inlined] get => contents.Count; }
    public IComparer<TPriority> Comparer => comparer ?? Comparer<TPriority>.Default;
    public IReadOnlyCollection<(TElement Element, TPriority Priority)> UnorderedItems => new Unordered(this);

    public void Enqueue(TElement element, TPriority priority)
    {
        Items<(TElement, TPriority)> heap = Begin();
        try { Rise(heap, (element, priority)); }
        finally { End(heap, true); }
    }

    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        Items<(TElement, TPriority)> added = Items<(TElement, TPriority)>.Of(items, "items");
        Items<(TElement, TPriority)> heap = Begin();
        try
        {
            if (heap.Count > 0)
            {
                for (int i = 0; i < added.Count; i++) Rise(heap, added[i]);
                return;
            }
            heap.InsertAll(0, added);
            for (int i = (heap.Count + Children - 2) / Children - 1; i >= 0; i--) Sink(heap, i, heap[i]);
        }
        finally { End(heap, true); }
    }

    /// <summary>Takes the element with the least priority. It throws if there is none.</summary>
    public TElement Dequeue() =>
        TryDequeue(out TElement element, out TPriority priority) ? element
            : throw new InvalidOperationException("Queue empty.");
    [Inlined]
    public TElement Peek() =>
        TryPeek(out TElement element, out TPriority priority) ? element
            : throw new InvalidOperationException("Queue empty.");

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        Items<(TElement, TPriority)> heap = Begin();
        bool hasItem = heap.Count > 0;
        try
        {
            if (!Top(heap, out element, out priority)) return false;
            (TElement, TPriority) last = heap[heap.Count - 1];
            heap.Remove(heap.Count - 1, 1);
            if (heap.Count > 0) Sink(heap, 0, last);
            return true;
        }
        finally { End(heap, hasItem); }
    }

    [Inlined]
    public bool TryPeek(out TElement element, out TPriority priority) => Top(Read(), out element, out priority);

    public TElement EnqueueDequeue(TElement element, TPriority priority)
    {
        Items<(TElement, TPriority)> heap = Begin();
        bool replaces = false;
        try
        {
            replaces = Top(heap, out TElement top, out TPriority least) && IsBefore(least, priority);
            if (replaces) Sink(heap, 0, (element, priority));
            return replaces ? top : element;
        }
        finally { End(heap, replaces); }
    }

    public void Clear()
    {
        Items<(TElement, TPriority)> heap = Begin();
        heap.Clear();
        End(heap, true);
    }

    [Inlined]
    private Items<(TElement, TPriority)> Read() => Primitive.ReadContents<Items<(TElement, TPriority)>>(ref contents);
    private Items<(TElement, TPriority)> Begin() => Items<(TElement, TPriority)>.Begin(ref contents);

    private void End(Items<(TElement, TPriority)> heap, bool hasChanged)
    {
        Items<(TElement, TPriority)>.End(ref contents, heap, hasChanged);
    }

    private bool IsBefore(TPriority first, TPriority second) =>
        Equality.CompareBy<TPriority>(comparer, first, second) < 0;

    [Inlined]
    private static bool Top(Items<(TElement, TPriority)> heap, out TElement element, out TPriority priority)
    {
        element = heap.Count > 0 ? heap[0].Item1 : default(TElement);
        priority = heap.Count > 0 ? heap[0].Item2 : default(TPriority);
        return heap.Count > 0;
    }

    private void Rise(Items<(TElement, TPriority)> heap, (TElement, TPriority) item)
    {
        int at = heap.Count;
        heap.Add(item);
        for (; at > 0 && IsBefore(item.Item2, heap[(at - 1) / Children].Item2); at = (at - 1) / Children)
            heap[at] = heap[(at - 1) / Children];
        heap[at] = item;
    }

    private void Sink(Items<(TElement, TPriority)> heap, int at, (TElement, TPriority) item)
    {
        for (int first = at * Children + 1; first < heap.Count; first = at * Children + 1)
        {
            int least = first;
            for (int child = first + 1; child < first + Children && child < heap.Count; child++)
                if (IsBefore(heap[child].Item2, heap[least].Item2)) least = child;
            if (!IsBefore(heap[least].Item2, item.Item2)) break;
            heap[at] = heap[least];
            at = least;
        }
        heap[at] = item;
    }

    private sealed class Unordered : IReadOnlyCollection<(TElement, TPriority)>
    {
        private readonly PriorityQueue<TElement, TPriority> queue;

        public Unordered(PriorityQueue<TElement, TPriority> queue) { this.queue = queue; }

        public int Count => queue.Count;
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public IEnumerator<(TElement, TPriority)> GetEnumerator()
        {
            Cursor<(TElement, TPriority)> cursor = new Cursor<(TElement, TPriority)>(queue.Read());
            while (cursor.MoveNext(queue.Read(), false, Check.ModifiedSince)) yield return cursor.Current;
        }
    }
}
