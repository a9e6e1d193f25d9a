namespace System.Collections.Generic;

/// <summary>Distinct items, in order. It is not thread-safe.</summary>
public class SortedSet<T> : ISet<T>, IReadOnlySet<T>
{
    private readonly IComparer<T> comparer;
    private Items<T> contents = new Items<T>();

    public SortedSet() { }
    public SortedSet(IComparer<T> comparer) { this.comparer = comparer; }
    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }

    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer)
    {
        Check.NotNull(collection, "collection");
        UnionWith(collection);
    }

    public int Count { [Inlined] get => contents.Count; }
    public IComparer<T> Comparer => comparer ?? Comparer<T>.Default;
    /// <summary>The first item, or the default if there is none.</summary>
    public T Min { [Inlined] get => Extreme(Read(), false); }
    public T Max { [Inlined] get => Extreme(Read(), true); }
    bool ICollection<T>.IsReadOnly => false;

    public bool Add(T item) => Change(item, true) < 0;
    void ICollection<T>.Add(T item) { Add(item); }
    public bool Remove(T item) => Change(item, false) >= 0;
    [Inlined] public bool Contains(T item) => Find(Read(), item) >= 0;
    public int RemoveWhere(Predicate<T> match) => Sets.RemoveWhere<T>(this, match);
    public void CopyTo(T[] array) { CopyTo(array, 0); }
    public void CopyTo(T[] array, int index) { Copying.Into<T>(Read(), array, index); }

    public void Clear()
    {
        Items<T> items = Begin();
        items.Clear();
        End(items, true);
    }

    public IEnumerable<T> Reverse()
    {
        Cursor<T> cursor = new Cursor<T>(Read());
        while (cursor.MoveNext(Read(), true, Check.ModifiedSince)) yield return cursor.Current;
    }

    public void UnionWith(IEnumerable<T> other) { Sets.Unite<T>(this, other); }
    public void ExceptWith(IEnumerable<T> other) { Sets.Subtract<T>(this, other); }
    public void IntersectWith(IEnumerable<T> other) { Sets.Intersect<T>(this, Alike(other)); }
    public void SymmetricExceptWith(IEnumerable<T> other) { Sets.Toggle<T>(this, Alike(other)); }
    public bool IsSubsetOf(IEnumerable<T> other) => Sets.IsWithin<T>(this, Alike(other), 0);
    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IsWithin<T>(this, Alike(other), 1);
    public bool IsSupersetOf(IEnumerable<T> other) => Sets.IsWithin<T>(Alike(other), this, 0);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IsWithin<T>(Alike(other), this, 1);
    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual<T>(this, Alike(other));
    public bool Overlaps(IEnumerable<T> other) => Sets.Overlap<T>(this, other);

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined] private Items<T> Read() => Primitive.ReadContents<Items<T>>(ref contents);
    private Items<T> Begin() => Items<T>.Begin(ref contents);
    private void End(Items<T> items, bool hasChanged) { Items<T>.End(ref contents, items, hasChanged); }
    private SortedSet<T> Alike(IEnumerable<T> other) =>
        new SortedSet<T>(other ?? throw new ArgumentNullException("other"), comparer);
    [Inlined]
    private static T Extreme(Items<T> items, bool isLast) =>
        items.Count == 0 ? default(T) : items[isLast ? items.Count - 1 : 0];

    // Gives where the item was before.
    private int Change(T item, bool adds)
    {
        Items<T> items = Begin();
        bool wasEmpty = items.Count == 0;
        try
        {
            int index = Find(items, item);
            if (adds && index < 0) items.Insert(~index, item);
            if (!adds && index >= 0) items.Remove(index, 1);
            return index;
        }
        finally { End(items, adds || !wasEmpty); }
    }

    // The complement of where it would go, if it is not there.
    [Inlined]
    private int Find(Items<T> items, T item)
    {
        int low = 0;
        for (int high = items.Count - 1; low <= high;)
        {
            int middle = (low + high) / 2;
            int order = Equality.CompareBy<T>(comparer, item, items[middle]);
            if (order == 0) return middle;
            if (order > 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    /// <summary>Goes through a sorted set, and throws once that has changed.</summary>
    [Inlined]
    public struct Enumerator : IEnumerator<T>
    {
        private readonly SortedSet<T> set;
        private Cursor<T> cursor;

        internal Enumerator(SortedSet<T> set)
        {
            this.set = set;
            cursor = new Cursor<T>(set.Read());
        }

        public T Current => cursor.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => cursor.MoveNext(set.Read(), false, Check.ModifiedSince);
        void IEnumerator.Reset() { cursor.Reset(set.Read(), Check.ModifiedSince); }
        public void Dispose() { }
    }
}
