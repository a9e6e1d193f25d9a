namespace System.Linq;

/// <summary>
/// LINQ. An operator that gives a sequence checks its arguments at once, and does the rest as it is enumerated.
/// </summary>
public static class Enumerable
{
    // Sources.
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();
    public static IEnumerable<int> Range(int start, int count) =>
        count < 0 || (long)start + count - 1 > int.MaxValue ? throw new ArgumentOutOfRangeException("count")
            : Lazily.Range(start, count);
    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
        count < 0 ? throw new ArgumentOutOfRangeException("count") : Lazily.Repeat<TResult>(element, count);
    public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;
    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source) =>
        source as IEnumerable<TResult> ?? Lazily.Cast<TResult>(Given(source, "source"));
    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source) =>
        Lazily.OfType<TResult>(Given(source, "source"));

    // One item at a time.
    /// <summary>The items that pass the test.</summary>
    public static IEnumerable<TSource> Where<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Lazily.Where<TSource>(Given(source, "source"), Given(predicate, "predicate"));
    public static IEnumerable<TSource> Where<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        Lazily.WhereAt<TSource>(Given(source, "source"), Given(predicate, "predicate"));
    /// <summary>What the selector gives for each item. It runs again at each enumeration.</summary>
    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Lazily.Select<TSource, TResult>(Given(source, "source"), Given(selector, "selector"));
    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
        Lazily.SelectAt<TSource, TResult>(Given(source, "source"), Given(selector, "selector"));
    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        Lazily.Flatten<TResult>(Select<TSource, IEnumerable<TResult>>(source, selector));
    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        Lazily.Flatten<TResult>(Select<TSource, IEnumerable<TResult>>(source, selector));
    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector,
            Func<TSource, TCollection, TResult> resultSelector) =>
        Lazily.SelectMany<TSource, TCollection, TResult>(Given(source, "source"),
            Given(collectionSelector, "collectionSelector"), Given(resultSelector, "resultSelector"));
    public static IEnumerable<(int Index, TSource Item)> Index<TSource>(this IEnumerable<TSource> source) =>
        Lazily.SelectAt<TSource, (int, TSource)>(Given(source, "source"), (item, index) => (index, item));
    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) =>
        Lazily.Part<TSource>(Given(source, "source"), 0, count);
    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) =>
        Lazily.Part<TSource>(Given(source, "source"), Math.Max(count, 0), int.MaxValue);
    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) =>
        Lazily.TakeLast<TSource>(Given(source, "source"), count);
    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count) =>
        Lazily.SkipLast<TSource>(Given(source, "source"), count);
    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Lazily.TakeWhile<TSource>(
            Given(source, "source"), Lazily.IgnoringIndex<TSource>(Given(predicate, "predicate")));
    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        Lazily.TakeWhile<TSource>(Given(source, "source"), Given(predicate, "predicate"));
    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Lazily.SkipWhile<TSource>(
            Given(source, "source"), Lazily.IgnoringIndex<TSource>(Given(predicate, "predicate")));
    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        Lazily.SkipWhile<TSource>(Given(source, "source"), Given(predicate, "predicate"));
    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        Lazily.Concat<TSource>(Given(first, "first"), Given(second, "second"));
    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) =>
        Lazily.Concat<TSource>(Given(source, "source"), Lazily.Repeat<TSource>(element, 1));
    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) =>
        Lazily.Concat<TSource>(Lazily.Repeat<TSource>(element, 1), Given(source, "source"));
    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
        DefaultIfEmpty<TSource>(source, default(TSource));
    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(
        this IEnumerable<TSource> source, TSource defaultValue) =>
        Lazily.DefaultIfEmpty<TSource>(Given(source, "source"), defaultValue);
    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source) =>
        Lazily.Reverse<TSource>(Given(source, "source"));
    public static IEnumerable<TSource> Reverse<TSource>(this TSource[] source) =>
        Lazily.Reverse<TSource>(Given(source, "source"));
    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size) =>
        size < 1 ? throw new ArgumentOutOfRangeException("size") : Lazily.Chunk<TSource>(Given(source, "source"), size);
    public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second) =>
        Zip<TFirst, TSecond, (TFirst, TSecond)>(first, second, (a, b) => (a, b));
    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector) =>
        Lazily.Zip<TFirst, TSecond, TResult>(
            Given(first, "first"), Given(second, "second"), Given(resultSelector, "resultSelector"));

    // By equality.
    public static IEnumerable<TSource> Distinct<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer = null) =>
        DistinctBy<TSource, TSource>(source, item => item, comparer);
    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        ByKey.Except<TSource, TKey>(Given(source, "source"), null, Given(keySelector, "keySelector"), comparer);
    public static IEnumerable<TSource> Union<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        Distinct<TSource>(Concat<TSource>(first, second), comparer);
    public static IEnumerable<TSource> Except<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        ByKey.Except<TSource, TSource>(Given(first, "first"), Given(second, "second"), item => item, comparer);
    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector,
            IEqualityComparer<TKey> comparer = null) =>
        ByKey.Except<TSource, TKey>(
            Given(first, "first"), Given(second, "second"), Given(keySelector, "keySelector"), comparer);
    public static IEnumerable<TSource> UnionBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, Func<TSource, TKey> keySelector,
            IEqualityComparer<TKey> comparer = null) =>
        DistinctBy<TSource, TKey>(Concat<TSource>(first, second), keySelector, comparer);
    public static IEnumerable<TSource> Intersect<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        ByKey.Intersect<TSource>(Given(first, "first"), Given(second, "second"), comparer);
    /// <summary>The items of each key, in the order in which the keys first come.</summary>
    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        ByKey.Group<TSource, TKey, TSource>(
            Given(source, "source"), Given(keySelector, "keySelector"), item => item, comparer);
    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
            IEqualityComparer<TKey> comparer = null) =>
        ByKey.Group<TSource, TKey, TElement>(Given(source, "source"), Given(keySelector, "keySelector"),
            Given(elementSelector, "elementSelector"), comparer);
    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
            Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        Lazily.Select<IGrouping<TKey, TSource>, TResult>(
            GroupBy<TSource, TKey>(source, keySelector), group => resultSelector(group.Key, group));
    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> keyComparer = null) =>
        Lazily.Select<IGrouping<TKey, TSource>, KeyValuePair<TKey, int>>(
            GroupBy<TSource, TKey>(source, keySelector, keyComparer), group =>
                new KeyValuePair<TKey, int>(group.Key, Count<TSource>(group)));
    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
            Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        Lazily.Flatten<TResult>(GroupJoin<TOuter, TInner, TKey, IEnumerable<TResult>>(
            outer, inner, outerKeySelector, innerKeySelector, (item, matches) =>
                Lazily.Select<TInner, TResult>(matches, match => resultSelector(item, match))));
    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
            Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        ByKey.GroupJoin<TOuter, TInner, TKey, TResult>(
            Given(outer, "outer"), Given(inner, "inner"), outerKeySelector, innerKeySelector, resultSelector);

    // By order. Equal items keep their order.
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer = null) =>
        OrderBy<T, T>(source, item => item, comparer);
    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new Ordered<TSource>(Given(source, "source"),
            new SortKey<TSource, TKey>(null, Given(keySelector, "keySelector"), comparer, false));
    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        ((Ordered<TSource>)Given(source, "source")).Then<TKey>(Given(keySelector, "keySelector"), comparer, false);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer = null) =>
        OrderByDescending<T, T>(source, item => item, comparer);
    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new Ordered<TSource>(Given(source, "source"),
            new SortKey<TSource, TKey>(null, Given(keySelector, "keySelector"), comparer, true));
    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        ((Ordered<TSource>)Given(source, "source")).Then<TKey>(Given(keySelector, "keySelector"), comparer, true);

    // Into collections.
    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source) =>
        Folds.Buffer<TSource>(source).ToArray();
    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) =>
        new List<TSource>(Folds.Buffer<TSource>(source));
    public static HashSet<TSource> ToHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer = null) =>
        new HashSet<TSource>(Given(source, "source"), comparer);
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer = null) =>
        new Dictionary<TKey, TValue>(Given(source, "source"), comparer);
    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        ByKey.ToDictionary<TSource, TKey, TSource>(
            Given(source, "source"), Given(keySelector, "keySelector"), item => item, comparer);
    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
            IEqualityComparer<TKey> comparer = null) =>
        ByKey.ToDictionary<TSource, TKey, TElement>(Given(source, "source"), Given(keySelector, "keySelector"),
            Given(elementSelector, "elementSelector"), comparer);
    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        Groups<TKey, TSource>.Of<TSource>(
            Given(source, "source"), Given(keySelector, "keySelector"), item => item, comparer);
    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
            IEqualityComparer<TKey> comparer = null) =>
        Groups<TKey, TElement>.Of<TSource>(Given(source, "source"), Given(keySelector, "keySelector"),
            Given(elementSelector, "elementSelector"), comparer);

    // One answer.
    [Inlined]
    public static bool Any<TSource>(this IEnumerable<TSource> source) => Folds.Any<TSource>(Given(source, "source"));
    [Inlined] public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Folds.Finds<TSource>(Given(source, "source"), Given(predicate, "predicate"), true, out TSource found);
    [Inlined] public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        !Folds.Finds<TSource>(Given(source, "source"), Given(predicate, "predicate"), false, out TSource found);
    [Inlined] public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) =>
        source is ICollection<TSource> collection ? collection.Contains(value)
            : Contains<TSource>(Folds.InAnyOrder<TSource>(source), value, null);
    [Inlined]
    public static bool Contains<TSource>(
        this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
        Any<TSource>(source, item => Equality.AreEqualBy<TSource>(comparer, item, value));
    public static bool SequenceEqual<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        Folds.AreEqual<TSource>(Given(first, "first"), Given(second, "second"), comparer);
    [Inlined]
    public static int Count<TSource>(this IEnumerable<TSource> source) => Folds.Count<TSource>(Given(source, "source"));
    [Inlined] public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Folds.Count<TSource>(Where<TSource>(source, predicate));
    public static long LongCount<TSource>(this IEnumerable<TSource> source) => Count<TSource>(source);
    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Count<TSource>(source, predicate);
    [Inlined] public static TSource First<TSource>(this IEnumerable<TSource> source) =>
        Folds.First<TSource>(Given(source, "source"), out TSource found) ? found : throw Folds.NoElements();
    [Inlined] public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Folds.Finds<TSource>(Given(source, "source"), Given(predicate, "predicate"), true, out TSource found) ? found
            : throw Folds.NoMatch();
    [Inlined]
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) =>
        FirstOrDefault<TSource>(source, default(TSource));
    [Inlined]
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        FirstOrDefault<TSource>(source, predicate, default(TSource));
    [Inlined] public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Folds.First<TSource>(Given(source, "source"), out TSource found) ? found : defaultValue;
    [Inlined]
    public static TSource FirstOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Folds.Finds<TSource>(Given(source, "source"), Given(predicate, "predicate"), true, out TSource found) ? found
            : defaultValue;
    [Inlined] public static TSource Last<TSource>(this IEnumerable<TSource> source) =>
        Folds.Last<TSource>(Given(source, "source"), out TSource found) ? found : throw Folds.NoElements();
    [Inlined] public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Folds.LastMatch<TSource>(Given(source, "source"), Given(predicate, "predicate"), out TSource found) ? found
            : throw Folds.NoMatch();
    [Inlined]
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source) =>
        LastOrDefault<TSource>(source, default(TSource));
    [Inlined]
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        LastOrDefault<TSource>(source, predicate, default(TSource));
    [Inlined] public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Folds.Last<TSource>(Given(source, "source"), out TSource found) ? found : defaultValue;
    [Inlined]
    public static TSource LastOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Folds.LastMatch<TSource>(Given(source, "source"), Given(predicate, "predicate"), out TSource found) ? found
            : defaultValue;
    public static TSource Single<TSource>(this IEnumerable<TSource> source) =>
        Folds.Single<TSource>(Given(source, "source"), "element", out TSource found) ? found : throw Folds.NoElements();
    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Folds.Single<TSource>(Where<TSource>(source, predicate), "matching element", out TSource found) ? found
            : throw Folds.NoMatch();
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source) =>
        SingleOrDefault<TSource>(source, default(TSource));
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        SingleOrDefault<TSource>(source, predicate, default(TSource));
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Folds.Single<TSource>(Given(source, "source"), "element", out TSource found) ? found : defaultValue;
    public static TSource SingleOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Folds.Single<TSource>(Where<TSource>(source, predicate), "matching element", out TSource found) ? found
            : defaultValue;
    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
        source is IList<TSource> list ? list[index]
        : index >= 0 && Folds.First<TSource>(Skip<TSource>(source, index), out TSource found) ? found
            : throw new ArgumentOutOfRangeException("index");
    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, System.Index index) =>
        index.IsFromEnd ? ElementAt<TSource>(Reverse<TSource>(source), index.Value - 1)
            : ElementAt<TSource>(source, index.Value);
    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) =>
        index < 0 ? default(TSource) : FirstOrDefault<TSource>(Skip<TSource>(source, index));
    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func) =>
        Folds.Reduce<TSource>(Given(source, "source"), Given(func, "func"));
    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func) =>
        Folds.Fold<TSource, TAccumulate>(Given(source, "source"), seed, Given(func, "func"));
    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
            Func<TAccumulate, TResult> resultSelector) =>
        resultSelector(Aggregate<TSource, TAccumulate>(source, seed, func));
    public static TSource Min<TSource>(this IEnumerable<TSource> source) =>
        Min<TSource>(source, (IComparer<TSource>)null);
    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Folds.Extreme<TSource, TSource>(Given(source, "source"), item => item, comparer, -1);
    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Min<TResult>(Select<TSource, TResult>(source, selector));
    public static TSource MinBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        Folds.Extreme<TSource, TKey>(Given(source, "source"), Given(keySelector, "keySelector"), comparer, -1);
    public static TSource Max<TSource>(this IEnumerable<TSource> source) =>
        Max<TSource>(source, (IComparer<TSource>)null);
    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Folds.Extreme<TSource, TSource>(Given(source, "source"), item => item, comparer, 1);
    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Max<TResult>(Select<TSource, TResult>(source, selector));
    public static TSource MaxBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        Folds.Extreme<TSource, TKey>(Given(source, "source"), Given(keySelector, "keySelector"), comparer, 1);

    // Sums. One of integers throws if it overflows, and null is left out.
    public static int Sum(this IEnumerable<int> source) =>
        Folds.Fold<int, int>(Given(source, "source"), 0, (sum, item) => checked(sum + item));
    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Sum(Select<TSource, int>(source, selector));
    public static double Average(this IEnumerable<int> source) => Folds.Mean(Select<int, double>(source, item => item));
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Average(Select<TSource, int>(source, selector));
    public static int? Sum(this IEnumerable<int?> source) => Sum<int?>(source, item => item.GetValueOrDefault());
    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Sum(Select<TSource, int?>(source, selector));
    public static long Sum(this IEnumerable<long> source) =>
        Folds.Fold<long, long>(Given(source, "source"), 0, (sum, item) => checked(sum + item));
    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Sum(Select<TSource, long>(source, selector));
    public static double Average(this IEnumerable<long> source) =>
        Folds.Mean(Select<long, double>(source, item => item));
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Average(Select<TSource, long>(source, selector));
    public static long? Sum(this IEnumerable<long?> source) => Sum<long?>(source, item => item.GetValueOrDefault());
    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Sum(Select<TSource, long?>(source, selector));
    public static float Sum(this IEnumerable<float> source) =>
        (float)Folds.Fold<float, double>(Given(source, "source"), 0, (sum, item) => sum + item);
    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Sum(Select<TSource, float>(source, selector));
    public static float Average(this IEnumerable<float> source) =>
        (float)Folds.Mean(Select<float, double>(source, item => item));
    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Average(Select<TSource, float>(source, selector));
    public static double Sum(this IEnumerable<double> source) =>
        Folds.Fold<double, double>(Given(source, "source"), 0, (sum, item) => sum + item);
    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Sum(Select<TSource, double>(source, selector));
    public static double Average(this IEnumerable<double> source) => Folds.Mean(Given(source, "source"));
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Average(Select<TSource, double>(source, selector));
    public static double? Sum(this IEnumerable<double?> source) =>
        Sum<double?>(source, item => item.GetValueOrDefault());
    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Sum(Select<TSource, double?>(source, selector));
    public static decimal Sum(this IEnumerable<decimal> source) =>
        Folds.Fold<decimal, decimal>(Given(source, "source"), 0, (sum, item) => sum + item);
    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Sum(Select<TSource, decimal>(source, selector));
    public static decimal Average(this IEnumerable<decimal> source) => Folds.Mean(Given(source, "source"));
    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Average(Select<TSource, decimal>(source, selector));
    public static decimal? Sum(this IEnumerable<decimal?> source) =>
        Sum<decimal?>(source, item => item.GetValueOrDefault());
    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Sum(Select<TSource, decimal?>(source, selector));

    [Inlined]
    private static T Given<T>(T argument, string name) where T : class =>
        argument ?? throw new ArgumentNullException(name);
}
