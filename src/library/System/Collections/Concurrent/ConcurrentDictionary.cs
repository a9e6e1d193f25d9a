namespace System.Collections.Concurrent;

/// <summary>A dictionary for many threads. Factories run outside any lock, so they may run twice, or for nothing.</summary>
/// <remarks>
/// An enumerator is no snapshot. Harsher than .NET: it may always see a removed entry, and unless the keys are small numbers, which
/// come in order, entries come in any order. Comparers, and the <c>Equals</c> of keys, run outside any lock.
/// </remarks>
public class ConcurrentDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    private readonly ConcurrentTable<TKey, TValue> table;

    public ConcurrentDictionary() : this((IEqualityComparer<TKey>)null) { }
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) { table = new ConcurrentTable<TKey, TValue>(this, comparer, 31); }
    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null) { }
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer)
    {
        if (concurrencyLevel < 1 && concurrencyLevel != -1) throw new ArgumentOutOfRangeException("concurrencyLevel");
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
        table = new ConcurrentTable<TKey, TValue>(this, comparer, capacity);
    }

    public ConcurrentDictionary(int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(collection, comparer) { }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(comparer)
    {
        if (collection == null) throw new ArgumentNullException("collection");
        foreach (KeyValuePair<TKey, TValue> pair in collection)
            if (!TryAdd(pair.Key, pair.Value)) throw new ArgumentException("The source argument contains duplicate keys.");
    }

    public IEqualityComparer<TKey> Comparer => table.comparer;
    public int Count => Chain.Count<TableEntry<TKey, TValue>>(table.Snapshot());
    public bool IsEmpty => table.Snapshot() == null;

    public TValue this[TKey key]
    {
        get
        {
            TableEntry<TKey, TValue> entry = table.Find(key);
            if (entry == null) throw new KeyNotFoundException($"The given key '{key}' was not present in the dictionary.");
            return entry.value;
        }
        set { table.Change(key, TableChange.Set, value, null); }
    }

    public bool ContainsKey(TKey key) => table.Find(key) != null;
    public bool TryGetValue(TKey key, out TValue value) => ValueOf(table.Find(key), out value);
    public bool TryAdd(TKey key, TValue value) => table.Change(key, TableChange.Add, value, null) == null;
    public bool TryRemove(TKey key, out TValue value) => ValueOf(table.Change(key, TableChange.Remove, default(TValue), null), out value);
    public bool TryRemove(KeyValuePair<TKey, TValue> item) => table.ChangeIf(item.Key, TableChange.Remove, default(TValue), item.Value);
    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue) => table.ChangeIf(key, TableChange.Set, newValue, comparisonValue);
    public void Clear() => table.Clear();

    private static bool ValueOf(TableEntry<TKey, TValue> entry, out TValue value)
    {
        value = entry == null ? default(TValue) : entry.value;
        return entry != null;
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        TableEntry<TKey, TValue> present = table.Change(key, TableChange.Add, value, null);
        return present == null ? value : present.value;
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        if (valueFactory == null) throw new ArgumentNullException("valueFactory");
        TableEntry<TKey, TValue> present = table.Find(key);
        return present != null ? present.value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        if (valueFactory == null) throw new ArgumentNullException("valueFactory");
        TableEntry<TKey, TValue> present = table.Find(key);
        return present != null ? present.value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        Upsert(key, (TKey absent) => addValue, updateValueFactory);

    public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory) =>
        Upsert(key, addValueFactory, updateValueFactory);

    public TValue AddOrUpdate<TArg>(TKey key, Func<TKey, TArg, TValue> addValueFactory, Func<TKey, TValue, TArg, TValue> updateValueFactory, TArg factoryArgument)
    {
        if (addValueFactory == null) throw new ArgumentNullException("addValueFactory");
        if (updateValueFactory == null) throw new ArgumentNullException("updateValueFactory");
        return Upsert(key, (TKey absent) => addValueFactory(absent, factoryArgument), (TKey present, TValue old) => updateValueFactory(present, old, factoryArgument));
    }

    private TValue Upsert(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        if (addValueFactory == null) throw new ArgumentNullException("addValueFactory");
        if (updateValueFactory == null) throw new ArgumentNullException("updateValueFactory");
        while (true)
        {
            TValue old;
            bool isPresent = TryGetValue(key, out old);
            TValue value = isPresent ? updateValueFactory(key, old) : addValueFactory(key);
            if (isPresent ? TryUpdate(key, value, old) : TryAdd(key, value)) return value;
        }
    }

    public KeyValuePair<TKey, TValue>[] ToArray() => Chain.ToArray<KeyValuePair<TKey, TValue>>(table.Pairs());

    public ICollection<TKey> Keys
    {
        get
        {
            List<TKey> keys = new List<TKey>();
            for (Chain<KeyValuePair<TKey, TValue>> link = table.Pairs(); link != null; link = link.Rest) keys.Add(link.First.Key);
            return keys.AsReadOnly();
        }
    }

    public ICollection<TValue> Values
    {
        get
        {
            List<TValue> values = new List<TValue>();
            for (Chain<KeyValuePair<TKey, TValue>> link = table.Pairs(); link != null; link = link.Rest) values.Add(link.First.Value);
            return values.AsReadOnly();
        }
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => new TableEnumerator<TKey, TValue>(table);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool IDictionary<TKey, TValue>.Remove(TKey key) => table.Change(key, TableChange.Remove, default(TValue), null) != null;

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw new ArgumentException("The key already existed in the dictionary.");
    }

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> keyValuePair) => ((IDictionary<TKey, TValue>)this).Add(keyValuePair.Key, keyValuePair.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> keyValuePair) => TryRemove(keyValuePair);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> keyValuePair)
    {
        TValue value;
        return TryGetValue(keyValuePair.Key, out value) && EqualityComparer<TValue>.Default.Equals(value, keyValuePair.Value);
    }

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        Chain<KeyValuePair<TKey, TValue>> pairs = table.Pairs();
        if (array != null && array.Length - index < Chain.Count<KeyValuePair<TKey, TValue>>(pairs))
            throw new ArgumentException("The index is equal to or greater than the length of the array, or the number of elements in the dictionary is greater than the available space from index to the end of the destination array.");
        Chain.CopyTo<KeyValuePair<TKey, TValue>>(pairs, array, index);
    }
}
