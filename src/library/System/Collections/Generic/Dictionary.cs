namespace System.Collections.Generic;

/// <summary>
/// Values by key. It is not thread-safe: a change that overlaps any other call but Count is an unsafe call.
/// </summary>
public class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, ICollection,
    IUnordered
{
    private Table<TKey, TValue> contents;

    public Dictionary() { contents = new Table<TKey, TValue>(null); }
    public Dictionary(IEqualityComparer<TKey> comparer) { contents = new Table<TKey, TValue>(comparer); }
    public Dictionary(int capacity) : this(capacity, null) { }
    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) : this(comparer)
    {
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
    }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer) : this(comparer)
    {
        AddAll(dictionary, "dictionary");
    }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(comparer)
    {
        AddAll(collection, "collection");
    }

    public int Count { [Inlined] get => contents.Count; }
    public IEqualityComparer<TKey> Comparer => contents.Comparer ?? EqualityComparer<TKey>.Default;
    public KeyCollection Keys { [Inlined] get => new KeyCollection(this); }
    public ValueCollection Values { [Inlined] get => new ValueCollection(this); }
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    /// <summary>Reading throws if the key is missing. Writing adds or overwrites.</summary>
    public TValue this[TKey key]
    {
        [Inlined] get => TryGetValue(key, out TValue value) ? value : throw Keyed.Missing<TKey>(key);
        set => Put(key, value, true);
    }

    /// <summary>Adds a key. It throws if the key is there already.</summary>
    public void Add(TKey key, TValue value)
    {
        if (!Put(key, value, false)) throw Keyed.Twice(key);
    }

    public bool TryAdd(TKey key, TValue value) => Put(key, value, false);
    public bool Remove(TKey key) => Remove(key, out TValue value);

    public bool Remove(TKey key, out TValue value)
    {
        if (key == null) throw new ArgumentNullException("key");
        Table<TKey, TValue> table = Table<TKey, TValue>.Begin(ref contents);
        TValue removed;
        bool wasThere;
        try { wasThere = table.Remove(key, out removed); }
        finally { End(table); }
        value = removed;
        return wasThere;
    }

    public void Clear() { End(Primitive.BeginChange<Table<TKey, TValue>>(ref contents).Emptied()); }

    [Inlined]
    public bool TryGetValue(TKey key, out TValue value)
    {
        if (key == null) throw new ArgumentNullException("key");
        Table<TKey, TValue> table = Read();
        int index = table.Find(key);
        value = index >= 0 ? table.ValueAt(index) : default(TValue);
        return index >= 0;
    }

    [Inlined] public bool ContainsKey(TKey key) => TryGetValue(key, out TValue value);
    [Inlined] public bool ContainsValue(TValue value) => Read().Values().IndexOf(value, 0) >= 0;

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) { Add(item.Key, item.Value); }
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Holds(item);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        Holds(item) && Remove(item.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        Copying.Into(Read().Pairs(), array, index);
    }

    void ICollection.CopyTo(Array array, int index) { Copying.IntoAny(Read().Pairs(), array, index); }

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined]
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined] private Table<TKey, TValue> Read() => Primitive.ReadContents<Table<TKey, TValue>>(ref contents);
    private void End(Table<TKey, TValue> table) { Primitive.EndChange<Table<TKey, TValue>>(ref contents, table); }
    private bool Holds(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue value) && Equality.AreEqual<TValue>(value, item.Value);

    private bool Put(TKey key, TValue value, bool overwrites)
    {
        if (key == null) throw new ArgumentNullException("key");
        Table<TKey, TValue> table = Table<TKey, TValue>.Begin(ref contents);
        try { return table.Put(key, value, overwrites); }
        finally { End(table); }
    }

    private void AddAll(IEnumerable<KeyValuePair<TKey, TValue>> pairs, string name)
    {
        Check.NotNull(pairs, name);
        foreach (KeyValuePair<TKey, TValue> pair in pairs) Add(pair.Key, pair.Value);
    }

    /// <summary>
    /// Goes through a dictionary, and throws once a key has been added. Removing and overwriting are allowed.
    /// </summary>
    [Inlined]
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly Dictionary<TKey, TValue> dictionary;
        private readonly object stamp;
        private int next;
        private KeyValuePair<TKey, TValue> current;

        internal Enumerator(Dictionary<TKey, TValue> dictionary)
        {
            this.dictionary = dictionary;
            stamp = dictionary.Read().Stamp;
        }

        public KeyValuePair<TKey, TValue> Current => current;
        object IEnumerator.Current => current;
        public bool MoveNext() => dictionary.Read().Advance(stamp, ref next, out current);
        void IEnumerator.Reset() { Restart(); }
        public void Dispose() { }

        internal void Restart()
        {
            Check.Unchanged(stamp, dictionary.Read().Stamp);
            next = 0;
            current = default(KeyValuePair<TKey, TValue>);
        }
    }

    /// <summary>A view of the keys, which shows the dictionary's changes.</summary>
    [Inlined]
    public sealed class KeyCollection : DictionaryView<TKey>
    {
        private readonly Dictionary<TKey, TValue> dictionary;

        public KeyCollection(Dictionary<TKey, TValue> dictionary) { this.dictionary = dictionary; }

        public override int Count => dictionary.Count;
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        internal override bool Has(TKey item) => Contains(item);
        internal override IEnumerator<TKey> Enumerate() => new Enumerator(dictionary);
        internal override Items<TKey> Snapshot() => dictionary.Read().Keys();

        /// <summary>Goes through the keys.</summary>
        [Inlined]
        public struct Enumerator : IEnumerator<TKey>
        {
            private Dictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary) { pairs = dictionary.GetEnumerator(); }

            public TKey Current => pairs.Current.Key;
            object IEnumerator.Current => Current;
            public bool MoveNext() => pairs.MoveNext();
            void IEnumerator.Reset() { pairs.Restart(); }
            public void Dispose() { }
        }
    }

    /// <summary>A view of the values, which shows the dictionary's changes.</summary>
    [Inlined]
    public sealed class ValueCollection : DictionaryView<TValue>
    {
        private readonly Dictionary<TKey, TValue> dictionary;

        public ValueCollection(Dictionary<TKey, TValue> dictionary) { this.dictionary = dictionary; }

        public override int Count => dictionary.Count;
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        internal override IEnumerator<TValue> Enumerate() => new Enumerator(dictionary);
        internal override Items<TValue> Snapshot() => dictionary.Read().Values();

        /// <summary>Goes through the values.</summary>
        [Inlined]
        public struct Enumerator : IEnumerator<TValue>
        {
            private Dictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary) { pairs = dictionary.GetEnumerator(); }

            public TValue Current => pairs.Current.Value;
            object IEnumerator.Current => Current;
            public bool MoveNext() => pairs.MoveNext();
            void IEnumerator.Reset() { pairs.Restart(); }
            public void Dispose() { }
        }
    }
}
