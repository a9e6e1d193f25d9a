namespace Interleave;

/// <summary>LINQ's operators that tell items apart by a key.</summary>
internal static class ByKey
{
    /// <summary>The first item of each key, but for the keys that are left out, which may be null.</summary>
    public static IEnumerable<T> Except<T, TKey>(
        IEnumerable<T> source, IEnumerable<TKey> leftOut, Func<T, TKey> keyOf, IEqualityComparer<TKey> comparer)
    {
        HashSet<TKey> seen = leftOut == null ? new HashSet<TKey>(comparer) : new HashSet<TKey>(leftOut, comparer);
        foreach (T item in source)
            if (seen.Add(keyOf(item))) yield return item;
    }

    public static IEnumerable<T> Intersect<T>(
        IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        HashSet<T> wanted = new HashSet<T>(second, comparer);
        foreach (T item in first)
            if (wanted.Remove(item)) yield return item;
    }

    public static IEnumerable<IGrouping<TKey, TElement>> Group<T, TKey, TElement>(
        IEnumerable<T> source, Func<T, TKey> keyOf, Func<T, TElement> elementOf, IEqualityComparer<TKey> comparer)
    {
        foreach (IGrouping<TKey, TElement> group in Groups<TKey, TElement>.Of<T>(source, keyOf, elementOf, comparer))
            yield return group;
    }

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeyOf,
            Func<TInner, TKey> innerKeyOf,
        Func<TOuter, IEnumerable<TInner>, TResult> selector)
    {
        Groups<TKey, TInner> groups = null;
        foreach (TOuter item in outer)
        {
            if (groups == null) groups = Groups<TKey, TInner>.Of<TInner>(inner, innerKeyOf, each => each, null);
            TKey key = outerKeyOf(item);
            yield return selector(item, key == null ? Enumerable.Empty<TInner>() : groups[key]);
        }
    }

    public static Dictionary<TKey, TElement> ToDictionary<T, TKey, TElement>(
        IEnumerable<T> source, Func<T, TKey> keyOf, Func<T, TElement> elementOf, IEqualityComparer<TKey> comparer)
    {
        Dictionary<TKey, TElement> dictionary = new Dictionary<TKey, TElement>(comparer);
        foreach (T item in source) dictionary.Add(keyOf(item), elementOf(item));
        return dictionary;
    }
}
