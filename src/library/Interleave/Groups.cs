namespace Interleave;

/// <summary>What GroupBy and ToLookup make. It does not change once it is made.</summary>
internal sealed class Groups<TKey, TElement> : ILookup<TKey, TElement>
{
    private readonly Table<TKey, Group> table;

    private Groups(Table<TKey, Group> table) { this.table = table; }

    public static Groups<TKey, TElement> Of<T>(
        IEnumerable<T> source, Func<T, TKey> keyOf, Func<T, TElement> elementOf, IEqualityComparer<TKey> comparer)
    {
        Table<TKey, Group> table = new Table<TKey, Group>(comparer);
        foreach (T item in source)
        {
            TKey key = keyOf(item);
            int index = table.Find(key);
            Group group = index >= 0 ? table.ValueAt(index) : new Group(key);
            if (index < 0) table.Put(key, group, false);
            group.Elements.Add(elementOf(item));
        }
        return new Groups<TKey, TElement>(table);
    }

    public int Count => table.Count;
    public bool Contains(TKey key) => table.Find(key) >= 0;

    public IEnumerable<TElement> this[TKey key]
    {
        get
        {
            int index = table.Find(key);
            return index >= 0 ? table.ValueAt(index) : new Group(key);
        }
    }

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (int i = 0; i < table.Count; i++) yield return table.ValueAt(i);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private sealed class Group : IGrouping<TKey, TElement>
    {
        public readonly Items<TElement> Elements = new Items<TElement>();

        public Group(TKey key) { Key = key; }

        public TKey Key { get; }

        public IEnumerator<TElement> GetEnumerator()
        {
            for (int i = 0; i < Elements.Count; i++) yield return Elements[i];
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
