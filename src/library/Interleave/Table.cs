namespace Interleave;

/// <summary>A hash table with no steps in it. Once another thread can reach it, it never changes.</summary>
/// <remarks>
/// A new key takes the entry that was freed last, or else the next one, which gives .NET's order of enumeration.
/// </remarks>
[Unshared, Inlined]
internal sealed class Table<TKey, TValue>
{
    // Up to this many entries are searched in turn, so that no chains make equal tables differ.
    private const int FewEntries = 8;

    [Unshared]
    private struct Entry
    {
        public bool IsUsed;
        public int Hash;
        // The next in its bucket's chain, or in the free list. Links count from 1, and 0 is the end.
        public int Link;
        public TKey Key;
        public TValue Value;
    }

    private Entry[] entries;
    private int[] buckets;
    private int end;
    private int free;

    /// <summary>Null for the default.</summary>
    public readonly IEqualityComparer<TKey> Comparer;
    public int Count;
    /// <summary>Replaced whenever a key is added.</summary>
    public object Stamp;

    public Table(IEqualityComparer<TKey> comparer) { Comparer = comparer; }

    /// <summary>
    /// Starts a change of the collection that has this field, and gives contents that may be changed.
    /// </summary>
    public static Table<TKey, TValue> Begin(ref Table<TKey, TValue> contents)
    {
        Table<TKey, TValue> table = Primitive.BeginChange<Table<TKey, TValue>>(ref contents);
        if (!Primitive.IsShared(table)) return table;
        Table<TKey, TValue> copy = (Table<TKey, TValue>)Primitive.Clone(table);
        if (table.entries != null) copy.entries = Intrinsic.As<object, Entry[]>(Primitive.Clone(table.entries));
        if (table.buckets != null) copy.buckets = Intrinsic.As<object, int[]>(Primitive.Clone(table.buckets));
        return copy;
    }

    public Table<TKey, TValue> Emptied()
    {
        Table<TKey, TValue> empty = new Table<TKey, TValue>(Comparer);
        empty.Stamp = Stamp;
        return empty;
    }

    public TKey KeyAt(int index) => entries[index].Key;
    public TValue ValueAt(int index) => entries[index].Value;
    public int Find(TKey key) => entries == null ? -1 : Search(key, HashOf(key));

    /// <summary>Whether the key is new.</summary>
    public bool Put(TKey key, TValue value, bool overwrites)
    {
        int hash = HashOf(key);
        int index = Search(key, hash);
        if (index >= 0)
        {
            if (overwrites) entries[index].Value = value;
            return false;
        }
        if (free == 0 && (entries == null || end == entries.Length)) Grow();
        index = free != 0 ? free - 1 : end++;
        free = entries[index].Link;
        entries[index].IsUsed = true;
        entries[index].Hash = hash;
        entries[index].Link = 0;
        entries[index].Key = key;
        entries[index].Value = value;
        if (buckets != null) Chain(index);
        Count++;
        Stamp = new object();
        return true;
    }

    public bool Remove(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index >= 0 ? entries[index].Value : default(TValue);
        if (index < 0) return false;
        if (buckets != null) Unchain(index);
        entries[index] = default(Entry);
        entries[index].Link = free;
        free = index + 1;
        Count--;
        return true;
    }

    /// <summary>One step of an enumerator.</summary>
    public bool Advance(object stamp, ref int next, out KeyValuePair<TKey, TValue> current)
    {
        Check.Unchanged(stamp, Stamp);
        int index = next;
        while (index < end && !entries[index].IsUsed) index++;
        bool hasMore = index < end;
        current = hasMore ? new KeyValuePair<TKey, TValue>(entries[index].Key, entries[index].Value)
            : default(KeyValuePair<TKey, TValue>);
        next = hasMore ? index + 1 : index;
        return hasMore;
    }

    public Items<TKey> Keys()
    {
        Items<TKey> keys = new Items<TKey>();
        for (int i = 0; i < end; i++)
            if (entries[i].IsUsed) keys.Add(entries[i].Key);
        return keys;
    }

    public Items<TValue> Values()
    {
        Items<TValue> values = new Items<TValue>();
        for (int i = 0; i < end; i++)
            if (entries[i].IsUsed) values.Add(entries[i].Value);
        return values;
    }

    public Items<KeyValuePair<TKey, TValue>> Pairs()
    {
        Items<KeyValuePair<TKey, TValue>> pairs = new Items<KeyValuePair<TKey, TValue>>();
        for (int i = 0; i < end; i++)
            if (entries[i].IsUsed) pairs.Add(new KeyValuePair<TKey, TValue>(entries[i].Key, entries[i].Value));
        return pairs;
    }

    private int HashOf(TKey key) =>
        key == null ? 0 : Comparer == null ? Equality.HashOf<TKey>(key) : Comparer.GetHashCode(key);
    private int BucketOf(int hash) => (int)((uint)hash % (uint)buckets.Length);

    private int Search(TKey key, int hash)
    {
        int link = buckets == null ? end : buckets[BucketOf(hash)];
        for (; link != 0; link = buckets == null ? link - 1 : entries[link - 1].Link)
        {
            int i = link - 1;
            if (entries[i].Hash == hash && entries[i].IsUsed
                && Equality.AreEqualBy<TKey>(Comparer, entries[i].Key, key))
                return i;
        }
        return -1;
    }

    // Only when no entry is free.
    private void Grow()
    {
        Entry[] grown = new Entry[end < 4 ? end + 1 : end * 2];
        for (int i = 0; i < end; i++) grown[i] = entries[i];
        entries = grown;
        if (grown.Length <= FewEntries) return;
        buckets = new int[grown.Length - 1];
        for (int i = 0; i < end; i++) Chain(i);
    }

    private void Chain(int index)
    {
        int bucket = BucketOf(entries[index].Hash);
        entries[index].Link = buckets[bucket];
        buckets[bucket] = index + 1;
    }

    private void Unchain(int index)
    {
        int bucket = BucketOf(entries[index].Hash);
        int before = buckets[bucket] - 1;
        if (before == index)
        {
            buckets[bucket] = entries[index].Link;
            return;
        }
        while (entries[before].Link != index + 1) before = entries[before].Link - 1;
        entries[before].Link = entries[index].Link;
    }
}
