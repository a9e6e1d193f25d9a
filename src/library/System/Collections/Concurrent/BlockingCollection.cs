namespace System.Collections.Concurrent;

/// <summary>A collection whose takers wait for items, and whose adders wait for room. Waiters go on in any order.</summary>
/// <remarks>
/// An operation is one step, unless a program could see its parts: the collection inside is its own, it asks for <c>Count</c> or calls
/// <c>TryTake</c>, or there is a bound and it calls <c>TryAdd</c>.
/// Then a slot or an item is reserved in one step, and handed on in a later one.
/// </remarks>
public class BlockingCollection<T> : IEnumerable<T>, ICollection, IDisposable, IReadOnlyCollection<T>
{
    private readonly IProducerConsumerCollection<T> inner;
    private readonly int capacity;
    private readonly bool isOurs;
    private int ready;
    private int usedSlots;
    private int adders;
    private bool isAddingCompleted;
    private Thread disposer;

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }
    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }
    public BlockingCollection(IProducerConsumerCollection<T> collection) : this(-1, collection) { }

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(boundedCapacity, collection)
    {
        if (boundedCapacity < 1) throw new ArgumentOutOfRangeException("boundedCapacity");
        if (ready > boundedCapacity) throw new ArgumentException("The collection argument contains more items than are allowed by the boundedCapacity.");
    }

    private BlockingCollection(int capacity, IProducerConsumerCollection<T> collection)
    {
        inner = TaskStarts.Given<IProducerConsumerCollection<T>>(collection, "collection");
        this.capacity = capacity;
        Type type = collection.GetType();
        isOurs = type == typeof(ConcurrentQueue<T>) || type == typeof(ConcurrentStack<T>) || type == typeof(ConcurrentBag<T>);
        ready = collection.Count;
        usedSlots = ready;
    }

    private bool IsOneStep => isOurs && !Uses.ReadyItems && (capacity < 0 || !Uses.TryAdd);

    private void CheckOpen()
    {
        if (disposer != null) throw new ObjectDisposedException("System.Collections.Concurrent.BlockingCollection`1");
    }

    public int BoundedCapacity => capacity;

    public int Count
    {
        get
        {
            UsesReadyItems.Note();
            return Ready();
        }
    }

    int ICollection.Count => CountThroughInterface();
    int IReadOnlyCollection<T>.Count => CountThroughInterface();

    // Nearly every program can reach this, so it must not make each of them pay for the separate steps.
    private int CountThroughInterface()
    {
        if (IsOneStep) Primitive.Assume("a BlockingCollection that is counted through an interface or by LINQ counts each item as it is added");
        return Ready();
    }

    private int Ready()
    {
        atomic (this)
        {
            CheckOpen();
            return ready;
        }
    }

    public bool IsAddingCompleted
    {
        get
        {
            atomic (this)
            {
                CheckOpen();
                return isAddingCompleted && adders == 0;
            }
        }
    }

    public bool IsCompleted
    {
        get { atomic (this) { return IsAddingCompleted && ready == 0; } }
    }

    public void CompleteAdding()
    {
        atomic (this)
        {
            CheckOpen();
            await (adders == 0);
            isAddingCompleted = true;
        }
    }

    public void Add(T item) => Put(item, -1, default(CancellationToken));
    public void Add(T item, CancellationToken cancellationToken) => Put(item, -1, cancellationToken);
    public bool TryAdd(T item) => TryAdd(item, 0, default(CancellationToken));
    public bool TryAdd(T item, [Delay] TimeSpan timeout) => TryAdd(item, Waiting.Checked(timeout), default(CancellationToken));
    public bool TryAdd(T item, [Delay] int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default(CancellationToken));

    public bool TryAdd(T item, [Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        UsesTryAdd.Note();
        return Put(item, Waiting.Checked(millisecondsTimeout), cancellationToken);
    }

    private bool Put(T item, int milliseconds, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        atomic (this)
        {
            CheckOpen();
            if (isAddingCompleted) throw new InvalidOperationException("The collection has been marked as complete with regards to additions.");
            if (usedSlots == capacity)
            {
                Waiting.TimeOut(milliseconds, token, "room in {0}", this);
                return false;
            }
            usedSlots++;
            if (IsOneStep)
            {
                ready++;
                return inner.TryAdd(item);
            }
            adders++;
        }
        bool isAdded = false;
        try { isAdded = inner.TryAdd(item); }
        finally
        {
            atomic (this)
            {
                adders--;
                if (isAdded) ready++;
                else usedSlots--;
            }
        }
        if (!isAdded) throw new InvalidOperationException("The underlying collection didn't accept the item.");
        return true;
    }

    public T Take() => Take(default(CancellationToken));

    public T Take(CancellationToken cancellationToken)
    {
        T item;
        if (Get(out item, -1, cancellationToken)) return item;
        throw new InvalidOperationException("The collection argument is empty and has been marked as complete with regards to additions.");
    }

    public bool TryTake(out T item) => TryTake(out item, 0, default(CancellationToken));
    public bool TryTake(out T item, [Delay] TimeSpan timeout) => TryTake(out item, Waiting.Checked(timeout), default(CancellationToken));
    public bool TryTake(out T item, [Delay] int millisecondsTimeout) => TryTake(out item, millisecondsTimeout, default(CancellationToken));

    public bool TryTake(out T item, [Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        UsesReadyItems.Note();
        return Get(out item, Waiting.Checked(millisecondsTimeout), cancellationToken);
    }

    private bool Get(out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        T taken = default(T);
        bool isFound = false;
        bool isStranded;
        atomic (this)
        {
            isStranded = disposer != null && ready == 0 && !isAddingCompleted && Waiting.IsStranded(disposer, millisecondsTimeout, cancellationToken);
            if (!isStranded) isFound = Reserve(ref taken, millisecondsTimeout, cancellationToken);
        }
        if (isStranded) Waiting.Strand(this);
        if (isFound && !IsOneStep) taken = Fetch();
        item = taken;
        return isFound;
    }

    private bool Reserve(ref T taken, int milliseconds, CancellationToken token)
    {
        CheckOpen();
        if (ready == 0)
        {
            if (!isAddingCompleted) Waiting.TimeOut(milliseconds, token, "an item of {0}", this);
            return false;
        }
        ready--;
        if (!IsOneStep) return true;
        usedSlots--;
        if (!inner.TryTake(out taken)) throw ChangedFromOutside();
        return true;
    }

    private T Fetch()
    {
        T taken;
        if (!inner.TryTake(out taken)) throw ChangedFromOutside();
        atomic (this) { usedSlots--; }
        return taken;
    }

    private static Exception ChangedFromOutside() => new InvalidOperationException("The underlying collection was modified from outside of the BlockingCollection<T>.");

    public static int TakeFromAny(BlockingCollection<T>[] collections, out T item) => TakeFromAny(collections, out item, default(CancellationToken));
    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item) => TryTakeFromAny(collections, out item, 0);

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, [Delay] TimeSpan timeout) =>
        TryTakeFromAny(collections, out item, Waiting.Checked(timeout));

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, [Delay] int millisecondsTimeout) =>
        TryTakeFromAny(collections, out item, millisecondsTimeout, default(CancellationToken));

    public static int TakeFromAny(BlockingCollection<T>[] collections, out T item, CancellationToken cancellationToken)
    {
        int index = TryTakeFromAny(collections, out item, -1, cancellationToken);
        if (index < 0) throw new ArgumentException("All collections are marked as complete with regards to additions.", "collections");
        return index;
    }

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, [Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Chain<BlockingCollection<T>> all = Chain.Of<BlockingCollection<T>>(TaskStarts.Given<BlockingCollection<T>[]>(collections, "collections"));
        if (all == null) throw new ArgumentException("The collections argument is a zero-length array.", "collections");
        Waiting.Checked(millisecondsTimeout);
        while (true)
        {
            int index = 0;
            for (Chain<BlockingCollection<T>> link = all; link != null; link = link.Rest)
            {
                if (link.First.TryTake(out item)) return index;
                index++;
            }
            item = default(T);
            atomic (all.First)
            {
                bool isOpen = false;
                bool hasItem = false;
                for (Chain<BlockingCollection<T>> link = all; link != null; link = link.Rest)
                {
                    isOpen |= !link.First.IsCompleted;
                    hasItem |= link.First.ready > 0;
                }
                if (hasItem) continue;
                if (isOpen) Waiting.TimeOut(millisecondsTimeout, cancellationToken, "an item of {0} or of another collection", all.First);
                return -1;
            }
        }
    }

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default(CancellationToken));

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        T item;
        while (!(cancellationToken.CanBeCanceled && IsCompleted) && Get(out item, -1, cancellationToken)) yield return item;
    }

    private IProducerConsumerCollection<T> Inner
    {
        get
        {
            atomic (this) { CheckOpen(); }
            return inner;
        }
    }

    public T[] ToArray() => Inner.ToArray();
    public void CopyTo(T[] array, int index) => Chain.CopyTo<T>(Chain.Of<T>(ToArray()), array, index);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Inner.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => Inner.GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => Snapshots.NoSyncRoot();
    void ICollection.CopyTo(Array array, int index) => CopyTo((T[])array, index);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        atomic (this)
        {
            if (disposer == null) disposer = Thread.Self;
        }
    }
}
