namespace Interleave;

/// <summary>What OrderBy gives. Each enumeration copies the source, and merge-sorts the items' indexes.</summary>
internal sealed class Ordered<T> : IOrderedEnumerable<T>, ISorted<T>
{
    private readonly IEnumerable<T> source;
    private readonly SortKey<T> key;

    public Ordered(IEnumerable<T> source, SortKey<T> key)
    {
        this.source = source;
        this.key = key;
    }

    public Ordered<T> Then<TKey>(Func<T, TKey> keyOf, IComparer<TKey> comparer, bool isDescending) =>
        new Ordered<T>(source, new SortKey<T, TKey>(key, keyOf, comparer, isDescending));

    public IEnumerable<T> Unsorted => source;

    public Items<T> Buffer()
    {
        Items<T> items = Folds.Buffer<T>(source);
        if (items.Count <= 1) return items;
        Items<T> sorted = new Items<T>();
        foreach (int index in Sorted(0, items.Count, key.OrderOf(items))) sorted.Add(items[index]);
        return sorted;
    }

    public IEnumerator<T> GetEnumerator()
    {
        Items<T> items = Folds.Buffer<T>(source);
        int[] order = Sorted(0, items.Count, key.OrderOf(items));
        for (int i = 0; i < order.Length; i++) yield return items[order[i]];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private static int[] Sorted(int start, int count, Comparison<int> compare)
    {
        int[] merged = new int[count];
        if (count == 1) merged[0] = start;
        if (count <= 1) return merged;
        int[] left = Sorted(start, count / 2, compare);
        int[] right = Sorted(start + count / 2, count - count / 2, compare);
        for (int l = 0, r = 0; l + r < count;)
        {
            int at = l + r;
            merged[at] = r == right.Length || (l < left.Length && compare(left[l], right[r]) <= 0) ? left[l++]
                : right[r++];
        }
        return merged;
    }
}

/// <summary>A key to sort by, after those that came before it.</summary>
internal abstract class SortKey<T>
{
    /// <summary>Works out each item's keys once, and gives the order of their indexes.</summary>
    public abstract Comparison<int> OrderOf(Items<T> items);
}

internal sealed class SortKey<T, TKey> : SortKey<T>
{
    private readonly SortKey<T> earlier;
    private readonly Func<T, TKey> keyOf;
    private readonly IComparer<TKey> comparer;
    private readonly bool isDescending;

    public SortKey(SortKey<T> earlier, Func<T, TKey> keyOf, IComparer<TKey> comparer, bool isDescending)
    {
        this.earlier = earlier;
        this.keyOf = keyOf;
        this.comparer = comparer;
        this.isDescending = isDescending;
    }

    public override Comparison<int> OrderOf(Items<T> items)
    {
        Comparison<int> first = earlier == null ? null : earlier.OrderOf(items);
        TKey[] keys = new TKey[items.Count];
        for (int i = 0; i < keys.Length; i++) keys[i] = keyOf(items[i]);
        return (a, b) =>
        {
            int order = (object)first == null ? 0 : first(a, b);
            if (order != 0) return order;
            order = Math.Sign(Sorter<TKey>.Compare(comparer, keys[a], keys[b]));
            return isDescending ? -order : order;
        };
    }
}
