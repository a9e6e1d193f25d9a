namespace System.Collections.Generic;

/// <summary>Values by key, in the order of the keys. It is not thread-safe.</summary>
public class SortedDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    private readonly IComparer<TKey> comparer;
    private Items<KeyValuePair<TKey, TValue>> contents = new Items<KeyValuePair<TKey, TValue>>();

    public SortedDictionary() { }
    public SortedDictionary(IComparer<TKey> comparer) { this.comparer = comparer; }
    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        Check.NotNull(dictionary, "dictionary");
        foreach (KeyValuePair<TKey, TValue> pair in dictionary) Add(pair.Key, pair.Value);
    }

    public int Count { [Inlined] get => contents.Count; }
    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;
    public KeyCollection Keys => new KeyCollection(this);
    public ValueCollection Values => new ValueCollection(this);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

    public TValue this[TKey key]
    {
        [Inlined] get => TryGetValue(key, out TValue value) ? value : throw Keyed.Missing<TKey>(key);
        set => Put(key, value, true);
    }

    public void Add(TKey key, TValue value)
    {
        if (!Put(key, value, false)) throw Keyed.Twice(new KeyValuePair<TKey, TValue>(key, value));
    }

    public bool Remove(TKey key)
    {
        Items<KeyValuePair<TKey, TValue>> items = Begin();
        int index = -1;
        try
        {
            index = Find(items, key);
            if (index >= 0) items.Remove(index, 1);
        }
        finally { End(items, items.Count > 0 || index >= 0); }
        return index >= 0;
    }

    public void Clear()
    {
        Items<KeyValuePair<TKey, TValue>> items = Begin();
        items.Clear();
        End(items, true);
    }

    [Inlined]
    public bool TryGetValue(TKey key, out TValue value)
    {
        Items<KeyValuePair<TKey, TValue>> items = Read();
        int index = Find(items, key);
        value = index >= 0 ? items[index].Value : default(TValue);
        return index >= 0;
    }

    [Inlined] public bool ContainsKey(TKey key) => Find(Read(), key) >= 0;
    public bool ContainsValue(TValue value) => ((ICollection<TValue>)Values).Contains(value);
    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) { Copying.Into(Read(), array, index); }
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) { Add(item.Key, item.Value); }
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Holds(item);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        Holds(item) && Remove(item.Key);

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined]
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined]
    private Items<KeyValuePair<TKey, TValue>> Read() =>
        Primitive.ReadContents<Items<KeyValuePair<TKey, TValue>>>(ref contents);
    private Items<KeyValuePair<TKey, TValue>> Begin() => Items<KeyValuePair<TKey, TValue>>.Begin(ref contents);

    private void End(Items<KeyValuePair<TKey, TValue>> items, bool hasChanged)
    {
        Items<KeyValuePair<TKey, TValue>>.End(ref contents, items, hasChanged);
    }

    private bool Holds(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue value) && Equality.AreEqual<TValue>(value, item.Value);

    private bool Put(TKey key, TValue value, bool overwrites)
    {
        Items<KeyValuePair<TKey, TValue>> items = Begin();
        try
        {
            int index = Find(items, key);
            if (index < 0) items.Insert(~index, new KeyValuePair<TKey, TValue>(key, value));
            else if (overwrites) items[index] = new KeyValuePair<TKey, TValue>(items[index].Key, value);
            return index < 0;
        }
        finally { End(items, true); }
    }

    // The complement of where it would go, if it is not there.
    [Inlined]
    private int Find(Items<KeyValuePair<TKey, TValue>> items, TKey key)
    {
        if (key == null) throw new ArgumentNullException("key");
        int low = 0;
        for (int high = items.Count - 1; low <= high;)
        {
            int middle = (low + high) / 2;
            int order = Equality.CompareBy<TKey>(comparer, key, items[middle].Key);
            if (order == 0) return middle;
            if (order > 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    /// <summary>Goes through a sorted dictionary, and throws once that has changed.</summary>
    [Inlined]
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly SortedDictionary<TKey, TValue> dictionary;
        private Cursor<KeyValuePair<TKey, TValue>> cursor;

        internal Enumerator(SortedDictionary<TKey, TValue> dictionary)
        {
            this.dictionary = dictionary;
            cursor = new Cursor<KeyValuePair<TKey, TValue>>(dictionary.Read());
        }

        public KeyValuePair<TKey, TValue> Current => cursor.Current;
        object IEnumerator.Current => Current;
        public bool MoveNext() => cursor.MoveNext(dictionary.Read(), false, Check.ModifiedSince);
        void IEnumerator.Reset() { cursor.Reset(dictionary.Read(), Check.ModifiedSince); }
        public void Dispose() { }
    }

    /// <summary>A view of the keys, in order.</summary>
    public sealed class KeyCollection : DictionaryView<TKey>
    {
        private readonly SortedDictionary<TKey, TValue> dictionary;

        public KeyCollection(SortedDictionary<TKey, TValue> dictionary) { this.dictionary = dictionary; }

        public override int Count => dictionary.Count;
        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        public IEnumerator<TKey> GetEnumerator() => Enumerate();
        internal override bool Has(TKey item) => Contains(item);
        internal override IEnumerator<TKey> Enumerate() =>
            Enumerable.Select(dictionary, pair => pair.Key).GetEnumerator();
    }

    /// <summary>A view of the values, in the order of their keys.</summary>
    public sealed class ValueCollection : DictionaryView<TValue>
    {
        private readonly SortedDictionary<TKey, TValue> dictionary;

        public ValueCollection(SortedDictionary<TKey, TValue> dictionary) { this.dictionary = dictionary; }

        public override int Count => dictionary.Count;
        public IEnumerator<TValue> GetEnumerator() => Enumerate();
        internal override IEnumerator<TValue> Enumerate() =>
            Enumerable.Select(dictionary, pair => pair.Value).GetEnumerator();
    }
}
