namespace Interleave;

/// <summary>
/// LINQ's operators that give one answer. As in .NET, they ask a collection for its Count, and index a list.
/// </summary>
[Inlined]
internal static class Folds
{
    public static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");
    public static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");

    public static Items<T> Buffer<T>(IEnumerable<T> source) =>
        source is ISorted<T> sorted ? sorted.Buffer() : Items<T>.Of(source, "source");

    public static IEnumerable<T> InAnyOrder<T>(IEnumerable<T> source)
    {
        while (source is ISorted<T> sorted) source = sorted.Unsorted;
        return source;
    }

    public static bool Any<T>(IEnumerable<T> source)
    {
        source = InAnyOrder<T>(source);
        if (source is ICollection<T> collection) return collection.Count != 0;
        if (source is ICollection objects) return objects.Count != 0;
        using (IEnumerator<T> items = source.GetEnumerator()) return items.MoveNext();
    }

    public static int Count<T>(IEnumerable<T> source)
    {
        source = InAnyOrder<T>(source);
        if (source is ICollection<T> collection) return collection.Count;
        if (source is ICollection objects) return objects.Count;
        int count = 0;
        using (IEnumerator<T> items = source.GetEnumerator())
        {
            while (items.MoveNext()) count++;
        }
        return count;
    }

    public static bool Finds<T>(IEnumerable<T> source, Func<T, bool> test, bool wanted, out T found)
    {
        foreach (T item in source)
        {
            found = item;
            if (test(item) == wanted) return true;
        }
        found = default(T);
        return false;
    }

    public static bool First<T>(IEnumerable<T> source, out T found)
    {
        if (source is IList<T> list) return At<T>(list, list.Count > 0 ? 0 : -1, out found);
        using (IEnumerator<T> items = source.GetEnumerator())
        {
            bool hasItem = items.MoveNext();
            found = hasItem ? items.Current : default(T);
            return hasItem;
        }
    }

    public static bool Last<T>(IEnumerable<T> source, out T found)
    {
        if (source is IList<T> list) return At<T>(list, list.Count - 1, out found);
        bool hasItem = false;
        found = default(T);
        foreach (T item in source)
        {
            found = item;
            hasItem = true;
        }
        return hasItem;
    }

    public static bool LastMatch<T>(IEnumerable<T> source, Func<T, bool> test, out T found)
    {
        if (source is IList<T> list)
        {
            for (int i = list.Count - 1; At<T>(list, i, out found); i--)
                if (test(found)) return true;
            return false;
        }
        bool hasFound = false;
        found = default(T);
        foreach (T item in source)
        {
            if (!test(item)) continue;
            found = item;
            hasFound = true;
        }
        return hasFound;
    }

    public static bool Single<T>(IEnumerable<T> source, string what, out T found)
    {
        bool hasFound = false;
        found = default(T);
        foreach (T item in source)
        {
            if (hasFound) throw new InvalidOperationException("Sequence contains more than one " + what);
            found = item;
            hasFound = true;
        }
        return hasFound;
    }

    public static bool AreEqual<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        using (IEnumerator<T> left = first.GetEnumerator())
        using (IEnumerator<T> right = second.GetEnumerator())
        {
            while (left.MoveNext())
                if (!right.MoveNext() || !Equality.AreEqualBy<T>(comparer, left.Current, right.Current)) return false;
            return !right.MoveNext();
        }
    }

    public static TResult Fold<T, TResult>(IEnumerable<T> source, TResult result, Func<TResult, T, TResult> combine)
    {
        foreach (T item in source) result = combine(result, item);
        return result;
    }

    public static T Reduce<T>(IEnumerable<T> source, Func<T, T, T> combine)
    {
        using (IEnumerator<T> items = source.GetEnumerator())
        {
            if (!items.MoveNext()) throw NoElements();
            T result = items.Current;
            while (items.MoveNext()) result = combine(result, items.Current);
            return result;
        }
    }

    /// <summary>
    /// The first item with the greatest key, or for a sign of -1 the least. A null key loses to any other.
    /// </summary>
    public static T Extreme<T, TKey>(IEnumerable<T> source, Func<T, TKey> keyOf, IComparer<TKey> comparer, int sign)
    {
        T best = default(T);
        TKey bestKey = default(TKey);
        bool isEmpty = true;
        foreach (T item in source)
        {
            TKey key = keyOf(item);
            if (!isEmpty
                && (key == null
                || (bestKey != null && Math.Sign(Equality.CompareBy<TKey>(comparer, key, bestKey)) != sign)))
                continue;
            best = item;
            bestKey = key;
            isEmpty = false;
        }
        if (isEmpty && best != null) throw NoElements();
        return best;
    }

    public static double Mean(IEnumerable<double> source)
    {
        int count = 0;
        double sum = Fold<double, double>(source, 0, (total, item) => count++ == 0 ? item : total + item);
        return count > 0 ? sum / count : throw NoElements();
    }

    public static decimal Mean(IEnumerable<decimal> source)
    {
        int count = 0;
        decimal sum = Fold<decimal, decimal>(source, 0m, (total, item) => count++ == 0 ? item : total + item);
        return count > 0 ? sum / count : throw NoElements();
    }

    private static bool At<T>(IList<T> list, int index, out T found)
    {
        found = index >= 0 ? list[index] : default(T);
        return index >= 0;
    }
}
