namespace System.Collections.Generic;

/// <summary>
/// Distinct items. It is not thread-safe: a change that overlaps any other call but Count is an unsafe call.
/// </summary>
public class HashSet<T> : ISet<T>, IReadOnlySet<T>, IUnordered
{
    private Table<T, bool> contents;

    public HashSet() { contents = new Table<T, bool>(null); }
    public HashSet(IEqualityComparer<T> comparer) { contents = new Table<T, bool>(comparer); }
    public HashSet(int capacity) : this(capacity, null) { }
    public HashSet(IEnumerable<T> collection) : this(collection, null) { }

    public HashSet(int capacity, IEqualityComparer<T> comparer) : this(comparer)
    {
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
    }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer)
    {
        Check.NotNull(collection, "collection");
        foreach (T item in collection) Add(item);
    }

    public int Count { [Inlined] get => contents.Count; }
    public IEqualityComparer<T> Comparer => contents.Comparer ?? EqualityComparer<T>.Default;
    bool ICollection<T>.IsReadOnly => false;

    /// <summary>Adds the item, and says whether it is new.</summary>
    public bool Add(T item)
    {
        Table<T, bool> table = Table<T, bool>.Begin(ref contents);
        try { return table.Put(item, false, false); }
        finally { End(table); }
    }

    public bool Remove(T item)
    {
        Table<T, bool> table = Table<T, bool>.Begin(ref contents);
        try { return table.Remove(item, out bool unused); }
        finally { End(table); }
    }

    [Inlined]
    public bool TryGetValue(T equalValue, out T actualValue)
    {
        Table<T, bool> table = Read();
        int index = table.Find(equalValue);
        actualValue = index >= 0 ? table.KeyAt(index) : default(T);
        return index >= 0;
    }

    void ICollection<T>.Add(T item) { Add(item); }
    public void Clear() { End(Primitive.BeginChange<Table<T, bool>>(ref contents).Emptied()); }
    [Inlined] public bool Contains(T item) => Read().Find(item) >= 0;
    public int RemoveWhere(Predicate<T> match) => Sets.RemoveWhere<T>(this, match);
    public void CopyTo(T[] array) { CopyTo(array, 0); }
    public void CopyTo(T[] array, int arrayIndex) { Copying.Into<T>(Read().Keys(), array, arrayIndex); }

    public void UnionWith(IEnumerable<T> other) { Sets.Unite<T>(this, other); }
    public void ExceptWith(IEnumerable<T> other) { Sets.Subtract<T>(this, other); }
    public void IntersectWith(IEnumerable<T> other) { Sets.Intersect<T>(this, Alike(other)); }
    public bool IsSubsetOf(IEnumerable<T> other) => Sets.IsWithin<T>(this, Alike(other), 0);
    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IsWithin<T>(this, Alike(other), 1);
    public bool IsSupersetOf(IEnumerable<T> other) => Sets.IsWithin<T>(Alike(other), this, 0);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IsWithin<T>(Alike(other), this, 1);
    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual<T>(this, Alike(other));
    public bool Overlaps(IEnumerable<T> other) => Sets.Overlap<T>(this, other);

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        HashSet<T> others = Alike(other);
        if (other is HashSet<T>)
        {
            Sets.Toggle<T>(this, others);
            return;
        }
        // The order of enumeration shows that .NET adds all that is new before it removes any.
        HashSet<T> common = new HashSet<T>(contents.Comparer);
        foreach (T item in others)
            if (!Add(item)) common.Add(item);
        RemoveWhere(common.Contains);
    }

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined] private Table<T, bool> Read() => Primitive.ReadContents<Table<T, bool>>(ref contents);
    private void End(Table<T, bool> table) { Primitive.EndChange<Table<T, bool>>(ref contents, table); }
    private HashSet<T> Alike(IEnumerable<T> other) =>
        new HashSet<T>(other ?? throw new ArgumentNullException("other"), contents.Comparer);

    /// <summary>Goes through a set, and throws once an item has been added. Removing is allowed.</summary>
    [Inlined]
    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> set;
        private readonly object stamp;
        private int next;
        private KeyValuePair<T, bool> current;

        internal Enumerator(HashSet<T> set)
        {
            this.set = set;
            stamp = set.Read().Stamp;
        }

        public T Current => current.Key;
        object IEnumerator.Current => current.Key;
        public bool MoveNext() => set.Read().Advance(stamp, ref next, out current);
        public void Dispose() { }

        void IEnumerator.Reset()
        {
            Check.Unchanged(stamp, set.Read().Stamp);
            next = 0;
        }
    }
}
