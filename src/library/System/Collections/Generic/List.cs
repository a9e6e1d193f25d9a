namespace System.Collections.Generic;

/// <summary>
/// Items by index. It is not thread-safe: a change that overlaps any other call but Count is an unsafe call.
/// </summary>
public class List<T> : IList<T>, IReadOnlyList<T>, ICollection
{
    private Items<T> contents;

    public List() { contents = new Items<T>(); }
    public List(int capacity) : this() { Check.NotNegative(capacity, "capacity"); }
    public List(IEnumerable<T> collection) { contents = Items<T>.Of(collection, "collection"); }
    internal List(Items<T> items) { contents = items; }

    public int Count { [Inlined] get => contents.Count; }
    bool ICollection<T>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    public T this[int index]
    {
        [Inlined]
        get
        {
            Items<T> items = Read();
            Check.Index(index, items.Count, "index");
            return items[index];
        }
        set
        {
            Items<T> items = Begin();
            int count = items.Count;
            bool isValid = (uint)index < (uint)count;
            if (isValid) items[index] = value;
            End(items, isValid);
            Check.Index(index, count, "index");
        }
    }

    public void Add(T item)
    {
        Items<T> items = Begin();
        items.Add(item);
        End(items, true);
    }

    public void AddRange(IEnumerable<T> collection)
    {
        Check.NotNull(collection, "collection");
        if (!(collection is ICollection<T>))
        {
            foreach (T item in collection) Add(item);
            return;
        }
        Items<T> added = Items<T>.Of(collection, "collection");
        Items<T> items = Begin();
        items.InsertAll(items.Count, added);
        End(items, added.Count > 0);
    }

    public void Insert(int index, T item)
    {
        Items<T> items = Begin();
        bool isValid = (uint)index <= (uint)items.Count;
        if (isValid) items.Insert(index, item);
        End(items, isValid);
        if (!isValid) throw new ArgumentOutOfRangeException("index", "Index must be within the bounds of the List.");
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        Items<T> added = Items<T>.Of(collection, "collection");
        Items<T> items = Begin();
        int count = items.Count;
        if ((uint)index <= (uint)count) items.InsertAll(index, added);
        End(items, items.Count != count);
        Check.Position(index, count, "index");
    }

    /// <summary>Removes the first item that is equal, and says whether there was one.</summary>
    public bool Remove(T item)
    {
        Items<T> items = Begin();
        int index = -1;
        try
        {
            index = items.IndexOf(item, 0);
            if (index >= 0) items.Remove(index, 1);
        }
        finally { End(items, index >= 0); }
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        Items<T> items = Begin();
        int count = items.Count;
        if ((uint)index < (uint)count) items.Remove(index, 1);
        End(items, items.Count != count);
        Check.Index(index, count, "index");
    }

    public void RemoveRange(int index, int count)
    {
        Items<T> items = Begin();
        int before = items.Count;
        try
        {
            Check.Range(index, count, before);
            items.Remove(index, count);
        }
        finally { End(items, items.Count != before); }
    }

    /// <summary>Removes each item that matches, and gives their number.</summary>
    public int RemoveAll(Predicate<T> match)
    {
        Check.NotNull(match, "match");
        Items<T> items = Begin();
        int removed = 0;
        try
        {
            int kept = 0;
            for (int i = 0; i < items.Count; i++)
                if (!match(items[i])) items[kept++] = items[i];
            removed = items.Count - kept;
            items.Remove(kept, removed);
        }
        finally { End(items, removed > 0); }
        return removed;
    }

    public void Clear()
    {
        Items<T> items = Begin();
        items.Clear();
        End(items, true);
    }

    public void Reverse()
    {
        Items<T> items = Begin();
        items.Reverse(0, items.Count);
        End(items, true);
    }

    public void Reverse(int index, int count)
    {
        Items<T> items = Begin();
        try
        {
            Check.Range(index, count, items.Count);
            items.Reverse(index, count);
        }
        finally { End(items, true); }
    }

    /// <summary>Sorts in place. Equal items may change places.</summary>
    public void Sort() { Sort(0, Count, null); }
    public void Sort(IComparer<T> comparer) { Sort(0, Count, comparer); }
    public void Sort(Comparison<T> comparison) { Sort(0, Count, Comparer<T>.Create(comparison)); }

    public void Sort(int index, int count, IComparer<T> comparer)
    {
        Items<T> items = Begin();
        try
        {
            Check.Range(index, count, items.Count);
            T[] sorted = items.ToArray();
            new Sorter<T>(sorted, comparer).Sort(index, count);
            for (int i = 0; i < sorted.Length; i++) items[i] = sorted[i];
        }
        finally { End(items, true); }
    }

    public void TrimExcess() { End(Begin(), false); }

    [Inlined] public bool Contains(T item) => Read().IndexOf(item, 0) >= 0;
    [Inlined] public int IndexOf(T item) => Read().IndexOf(item, 0);
    public int IndexOf(T item, int index) => Array.IndexOf<T>(ToArray(), item, index);
    public int LastIndexOf(T item) => Array.LastIndexOf<T>(ToArray(), item);
    public int BinarySearch(T item) => BinarySearch(item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => Array.BinarySearch<T>(ToArray(), item, comparer);
    [Inlined] public bool Exists(Predicate<T> match) => FindIndex(0, match) >= 0;
    [Inlined] public int FindIndex(Predicate<T> match) => FindIndex(0, match);
    public int FindLastIndex(Predicate<T> match) => Array.FindLastIndex<T>(ToArray(), match);
    public T FindLast(Predicate<T> match) => Array.FindLast<T>(ToArray(), match);
    [Inlined] public int FindIndex(int startIndex, Predicate<T> match) => Search(startIndex, match, true, out T found);
    [Inlined] public bool TrueForAll(Predicate<T> match) => Search(0, match, false, out T found) < 0;

    [Inlined]
    public T Find(Predicate<T> match)
    {
        Search(0, match, true, out T found);
        return found;
    }

    public List<T> FindAll(Predicate<T> match)
    {
        Items<T> all = new Items<T>();
        for (int i = Search(0, match, true, out T found); i >= 0; i = Search(
            Math.Min(i + 1, Count), match, true, out found))
            all.Add(found);
        return new List<T>(all);
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        Check.NotNull(converter, "converter");
        Items<TOutput> converted = new Items<TOutput>();
        for (Items<T> items = Read(); converted.Count < items.Count; items = Read())
            converted.Add(converter(items[converted.Count]));
        return new List<TOutput>(converted);
    }

    /// <summary>Calls the action on each item. It throws if the list changes meanwhile.</summary>
    public void ForEach(Action<T> action)
    {
        Check.NotNull(action, "action");
        foreach (T item in this) action(item);
    }

    public List<T> GetRange(int index, int count)
    {
        Items<T> items = Read();
        Check.Range(index, count, items.Count);
        Items<T> part = new Items<T>();
        for (int i = 0; i < count; i++) part.Add(items[index + i]);
        return new List<T>(part);
    }

    public List<T> Slice(int start, int length) => GetRange(start, length);
    [Inlined] public T[] ToArray() => Read().ToArray();
    public void CopyTo(T[] array) { CopyTo(array, 0); }
    public void CopyTo(T[] array, int arrayIndex) { Copying.Into<T>(Read(), array, arrayIndex); }

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        GetRange(index, count).CopyTo(array, arrayIndex);
    }

    void ICollection.CopyTo(Array array, int index) { Copying.IntoAny<T>(Read(), array, index); }
    /// <summary>A view that can't change the list, but shows its changes.</summary>
    public System.Collections.ObjectModel.ReadOnlyCollection<T> AsReadOnly() =>
        new System.Collections.ObjectModel.ReadOnlyCollection<T>(this);

    [Inlined] public Enumerator GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
    [Inlined] IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);

    [Inlined] private Items<T> Read() => Primitive.ReadContents<Items<T>>(ref contents);
    private Items<T> Begin() => Items<T>.Begin(ref contents);
    private void End(Items<T> items, bool hasChanged) { Items<T>.End(ref contents, items, hasChanged); }

    // The list is read again for each item, since it may change while the predicate runs.
    [Inlined]
    private int Search(int start, Predicate<T> match, bool wanted, out T found)
    {
        Items<T> items = Read();
        Check.Position(start, items.Count, "startIndex");
        Check.NotNull(match, "match");
        for (int i = start; i < items.Count; i++)
        {
            found = items[i];
            if (match(found) == wanted) return i;
            items = Read();
        }
        found = default(T);
        return -1;
    }

    /// <summary>Goes through a list, and throws once that has changed.</summary>
    [Inlined]
    public struct Enumerator : IEnumerator<T>
    {
        private readonly List<T> list;
        private Cursor<T> cursor;

        internal Enumerator(List<T> list)
        {
            this.list = list;
            cursor = new Cursor<T>(list.Read());
        }

        public T Current => cursor.Current;
        object IEnumerator.Current => cursor.Current;
        public bool MoveNext() => cursor.MoveNext(list.Read(), false);
        void IEnumerator.Reset() { cursor.Reset(list.Read()); }
        public void Dispose() { }
    }
}
