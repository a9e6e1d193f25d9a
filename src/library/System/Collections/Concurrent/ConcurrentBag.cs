namespace System.Collections.Concurrent;

/// <summary>Items in no promised order. A thread takes its own newest, and with none of its own, the oldest of any other thread.</summary>
/// <remarks>Harsher than .NET: work on the pool may always find that it is on the thread that added an item.</remarks>
public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    // What one thread has added, newest first. It is never empty.
    [Unshared]
    private sealed class Pile
    {
        public readonly Thread adder;
        public readonly Chain<T> items;

        public Pile(Thread adder, Chain<T> items)
        {
            this.adder = adder;
            this.items = items;
        }
    }

    private Chain<Pile> piles;

    public ConcurrentBag() { }
    public ConcurrentBag(IEnumerable<T> collection) { Replace(null, Thread.Self, Chain.Reverse<T>(Snapshots.Of<T>(collection))); }

    private Pile Own()
    {
        Chain<Pile> link = piles;
        while (link != null && link.First.adder != Thread.Self) link = link.Rest;
        return link == null ? null : link.First;
    }

    private void Replace(Pile old, Thread adder, Chain<T> items)
    {
        piles = Chain.Remove<Pile>(piles, old);
        if (items == null) return;
        // Piles of numbers are kept in order, so that who added first is no part of a state.
        Chain<Pile> after = piles;
        if (Intrinsic.IsSame<T, int>())
        {
            while (after != null && Intrinsic.As<T, int>(after.First.items.First) < Intrinsic.As<T, int>(items.First)) after = after.Rest;
        }
        piles = Chain.Splice<Pile>(piles, after, new Chain<Pile>(new Pile(adder, items), after));
    }

    public void Add(T item)
    {
        atomic (this)
        {
            Pile own = Own();
            Replace(own, Thread.Self, new Chain<T>(item, own == null ? null : own.items));
        }
    }

    public bool TryTake(out T result) => TryGet(true, out result);
    public bool TryPeek(out T result) => TryGet(false, out result);

    private bool TryGet(bool takes, out T result)
    {
        UsesBagOrder.Note();
        T item = default(T);
        bool isFound;
        atomic (this)
        {
            isFound = piles != null;
            if (isFound)
            {
                Pile pile = Own() ?? Chain.At<Pile>(piles, Unordered.Pick(Chain.Count<Pile>(piles)));
                int index = pile.adder == Thread.Self ? 0 : Chain.Count<T>(pile.items) - 1;
                if (index > 0 && pile.adder.IsThreadPoolThread && Thread.Self.IsThreadPoolThread && Primitive.Choose(2) == 1) index = 0;
                item = Chain.At<T>(pile.items, index);
                if (takes) Replace(pile, pile.adder, Chain.RemoveAt<T>(pile.items, index));
            }
        }
        result = item;
        return isFound;
    }

    public void Clear()
    {
        atomic (this) { piles = null; }
    }

    private Chain<Pile> Piles()
    {
        atomic (this) { return piles; }
    }

    private Chain<T> Snapshot()
    {
        Chain<T> items = null;
        for (Chain<Pile> link = Unordered.Arrange<Pile>(Piles(), "ConcurrentBag"); link != null; link = link.Rest)
            items = Chain.Splice<T>(items, null, link.First.items);
        return items;
    }

    public int Count
    {
        get
        {
            int count = 0;
            for (Chain<Pile> link = Piles(); link != null; link = link.Rest) count += Chain.Count<T>(link.First.items);
            return count;
        }
    }

    public bool IsEmpty => Piles() == null;

    public T[] ToArray() => Chain.ToArray<T>(Snapshot());
    public void CopyTo(T[] array, int index) => Chain.CopyTo<T>(Snapshot(), array, index);
    public IEnumerator<T> GetEnumerator() => new ChainEnumerator<T>(Snapshot());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => Snapshots.NoSyncRoot();
    void ICollection.CopyTo(Array array, int index) => Snapshots.CopyTo<T>(Snapshot(), array, index);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }
}
