namespace Interleave;

internal enum TableChange { Add, Set, Remove }

/// <summary>A key from when it is added until it is removed. The object itself tells an enumerator which keys it has seen.</summary>
[Unshared]
internal sealed class TableKey<TKey>
{
    public TKey key;
    public int hash;
}

[Unshared]
internal sealed class TableEntry<TKey, TValue>
{
    public TableKey<TKey> slot;
    public TValue value;
}

/// <summary>The contents of a <c>ConcurrentDictionary</c>, in order of hash code, so that the order of adding is no part of a state.</summary>
internal sealed class ConcurrentTable<TKey, TValue>
{
    public readonly IEqualityComparer<TKey> comparer;
    private readonly object owner;
    private readonly bool hasPlainKeys;
    private readonly int buckets;
    private Chain<TableEntry<TKey, TValue>> entries;

    public ConcurrentTable(object owner, IEqualityComparer<TKey> comparer, int buckets)
    {
        this.owner = owner;
        this.comparer = comparer ?? EqualityComparer<TKey>.Default;
        this.buckets = buckets;
        hasPlainKeys = comparer == null && IsPlain<TKey>();
    }

    /// <summary>Whether comparing two of them runs none of the user's code, so that it can be in an atomic block.</summary>
    private static bool IsPlain<T>() =>
        IsWhole<T>() || Intrinsic.IsSame<T, string>() || Intrinsic.IsSame<T, char>() || Intrinsic.IsSame<T, bool>() || Intrinsic.IsSame<T, double>();

    private static bool IsWhole<T>() =>
        Intrinsic.IsSame<T, int>() || Intrinsic.IsSame<T, long>() || Intrinsic.IsSame<T, uint>() || Intrinsic.IsSame<T, ulong>()
        || Intrinsic.IsSame<T, byte>() || (Intrinsic.IsValueType<T>() && Intrinsic.IsSubtype<T, Enum>());

    public Chain<TableEntry<TKey, TValue>> Snapshot()
    {
        atomic (owner) { return entries; }
    }

    public void Clear()
    {
        atomic (owner) { entries = null; }
    }

    private int HashOf(TKey key)
    {
        if (key == null) throw new ArgumentNullException("key");
        if (!Intrinsic.IsSame<TKey, string>() || !hasPlainKeys) return comparer.GetHashCode(key);
        // No program sees this one, so the verdict need assume nothing about it.
        string text = Intrinsic.As<TKey, string>(key);
        int hash = 0;
        for (int i = 0; i < text.Length; i++) hash = hash * 31 + text[i];
        return hash;
    }

    private TableEntry<TKey, TValue> Search(Chain<TableEntry<TKey, TValue>> link, TKey key, int hash)
    {
        for (; link != null; link = link.Rest)
            if (link.First.slot.hash == hash && comparer.Equals(link.First.slot.key, key)) return link.First;
        return null;
    }

    public TableEntry<TKey, TValue> Find(TKey key)
    {
        int hash = HashOf(key);
        return Search(Snapshot(), key, hash);
    }

    /// <summary>Gives the entry that was there. If one is expected, it changes no other.</summary>
    public TableEntry<TKey, TValue> Change(TKey key, TableChange change, TValue value, TableEntry<TKey, TValue> expected)
    {
        int hash = HashOf(key);
        Chain<TableEntry<TKey, TValue>> searched = null;
        TableEntry<TKey, TValue> found = null;
        while (true)
        {
            atomic (owner)
            {
                // The user's Equals must run between steps, and its answer holds while no key with that hash code comes or goes.
                if (hasPlainKeys || HasSameKeys(searched, hash))
                {
                    found = hasPlainKeys ? Search(entries, key, hash) : found == null ? null : EntryOf(entries, found.slot);
                    if (expected == null || found == expected) Apply(found, key, hash, change, value);
                    return found;
                }
                searched = entries;
            }
            found = Search(searched, key, hash);
        }
    }

    /// <summary>Changes an entry only if it has a value equal to the one given.</summary>
    public bool ChangeIf(TKey key, TableChange change, TValue value, TValue comparand)
    {
        if (hasPlainKeys && IsPlain<TValue>())
        {
            atomic (owner) { return CompareAndChange(key, change, value, comparand); }
        }
        return CompareAndChange(key, change, value, comparand);
    }

    private bool CompareAndChange(TKey key, TableChange change, TValue value, TValue comparand)
    {
        TableEntry<TKey, TValue> seen = Find(key);
        while (seen != null && EqualityComparer<TValue>.Default.Equals(seen.value, comparand))
        {
            TableEntry<TKey, TValue> now = Change(key, change, value, seen);
            if (now == seen) return true;
            seen = now;
        }
        return false;
    }

    private bool HasSameKeys(Chain<TableEntry<TKey, TValue>> earlier, int hash)
    {
        for (Chain<TableEntry<TKey, TValue>> link = entries; link != null; link = link.Rest)
            if (link.First.slot.hash == hash && EntryOf(earlier, link.First.slot) == null) return false;
        return true;
    }

    public static TableEntry<TKey, TValue> EntryOf(Chain<TableEntry<TKey, TValue>> link, TableKey<TKey> slot)
    {
        while (link != null && link.First.slot != slot) link = link.Rest;
        return link == null ? null : link.First;
    }

    private void Apply(TableEntry<TKey, TValue> found, TKey key, int hash, TableChange change, TValue value)
    {
        if (found == null ? change == TableChange.Remove : change == TableChange.Add) return;
        if (found != null) entries = Chain.Remove<TableEntry<TKey, TValue>>(entries, found);
        if (change == TableChange.Remove) return;
        TableEntry<TKey, TValue> entry = new TableEntry<TKey, TValue>();
        entry.value = value;
        if (found != null) entry.slot = found.slot;
        else
        {
            entry.slot = new TableKey<TKey>();
            entry.slot.key = key;
            entry.slot.hash = hash;
        }
        entries = Insert(entries, entry);
    }

    public static Chain<TableEntry<TKey, TValue>> Insert(Chain<TableEntry<TKey, TValue>> sorted, TableEntry<TKey, TValue> entry)
    {
        Chain<TableEntry<TKey, TValue>> after = sorted;
        while (after != null && after.First.slot.hash <= entry.slot.hash) after = after.Rest;
        return Chain.Splice<TableEntry<TKey, TValue>>(sorted, after, new Chain<TableEntry<TKey, TValue>>(entry, after));
    }

    /// <summary>A small number is its own bucket in .NET, so such keys come in order.</summary>
    public bool IsInOrder(Chain<TableEntry<TKey, TValue>> link)
    {
        if (!hasPlainKeys || !IsWhole<TKey>()) return false;
        int bound = Math.Max(buckets, Chain.Count<TableEntry<TKey, TValue>>(link));
        for (; link != null; link = link.Rest)
            if (link.First.slot.hash < 0 || link.First.slot.hash >= bound) return false;
        return true;
    }

    public Chain<TableEntry<TKey, TValue>> Arranged(Chain<TableEntry<TKey, TValue>> sorted) =>
        IsInOrder(sorted) ? sorted : Unordered.Arrange<TableEntry<TKey, TValue>>(sorted, "ConcurrentDictionary");

    public Chain<KeyValuePair<TKey, TValue>> Pairs()
    {
        Chain<KeyValuePair<TKey, TValue>> reversed = null;
        for (Chain<TableEntry<TKey, TValue>> link = Arranged(Snapshot()); link != null; link = link.Rest)
            reversed = new Chain<KeyValuePair<TKey, TValue>>(new KeyValuePair<TKey, TValue>(link.First.slot.key, link.First.value), reversed);
        return Chain.Reverse<KeyValuePair<TKey, TValue>>(reversed);
    }
}

/// <summary>Gives each entry that stays, with its value at that time. One that comes or goes meanwhile may be given or not.</summary>
[Unshared]
internal sealed class TableEnumerator<TKey, TValue> : IEnumerator<KeyValuePair<TKey, TValue>>
{
    private readonly ConcurrentTable<TKey, TValue> table;
    private Chain<TableEntry<TKey, TValue>> known;
    private Chain<TableEntry<TKey, TValue>> pending;
    private TableEntry<TKey, TValue> current;
    private bool hasBegun;

    public TableEnumerator(ConcurrentTable<TKey, TValue> table) { this.table = table; }

    public KeyValuePair<TKey, TValue> Current =>
        current == null ? default(KeyValuePair<TKey, TValue>) : new KeyValuePair<TKey, TValue>(current.slot.key, current.value);

    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        if (hasBegun && current == null) return false;
        // .NET looks at one bucket after another, so it may pass one just before a key is put there.
        Chain<TableEntry<TKey, TValue>> before = table.Snapshot();
        if (!hasBegun) pending = table.Arranged(known = before);
        Chain<TableEntry<TKey, TValue>> now = table.Snapshot();
        NoticeAdded(now);
        hasBegun = true;
        known = now;
        current = null;
        for (; current == null && pending != null; pending = pending.Rest)
        {
            current = ConcurrentTable<TKey, TValue>.EntryOf(now, pending.First.slot);
            if (current == null && Primitive.Choose(2) == 1) current = pending.First;
            else if (current != null && ConcurrentTable<TKey, TValue>.EntryOf(before, current.slot) == null && Primitive.Choose(2) == 1) current = null;
        }
        return current != null;
    }

    private void NoticeAdded(Chain<TableEntry<TKey, TValue>> now)
    {
        bool isInOrder = table.IsInOrder(now) && table.IsInOrder(known);
        for (Chain<TableEntry<TKey, TValue>> link = now; link != null; link = link.Rest)
        {
            TableEntry<TKey, TValue> entry = link.First;
            if (ConcurrentTable<TKey, TValue>.EntryOf(known, entry.slot) != null) continue;
            if (isInOrder)
            {
                if (current == null || entry.slot.hash > current.slot.hash) pending = ConcurrentTable<TKey, TValue>.Insert(pending, entry);
                continue;
            }
            int place = Primitive.Choose(Chain.Count<TableEntry<TKey, TValue>>(pending) + 2) - 1;
            if (place < 0) continue;
            Chain<TableEntry<TKey, TValue>> after = pending;
            for (; place > 0; place--) after = after.Rest;
            pending = Chain.Splice<TableEntry<TKey, TValue>>(pending, after, new Chain<TableEntry<TKey, TValue>>(entry, after));
        }
    }

    public void Reset()
    {
        hasBegun = false;
        current = null;
    }

    public void Dispose() { }
}
