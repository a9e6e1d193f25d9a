namespace Interleave;

/// <summary>The iterators of LINQ's operators, whose arguments have been checked.</summary>
internal static class Lazily
{
    public static IEnumerable<int> Range(int start, int count)
    {
        for (int i = 0; i < count; i++) yield return start + i;
    }

    public static IEnumerable<T> Repeat<T>(T item, int count)
    {
        for (int i = 0; i < count; i++) yield return item;
    }

    public static IEnumerable<T> Cast<T>(IEnumerable source)
    {
        foreach (object item in source) yield return (T)item;
    }

    public static IEnumerable<T> OfType<T>(IEnumerable source)
    {
        foreach (object item in source)
            if (item is T wanted) yield return wanted;
    }

    public static IEnumerable<T> Where<T>(IEnumerable<T> source, Func<T, bool> test)
    {
        foreach (T item in source)
            if (test(item)) yield return item;
    }

    public static IEnumerable<T> WhereAt<T>(IEnumerable<T> source, Func<T, int, bool> test)
    {
        int index = 0;
        foreach (T item in source)
            if (test(item, index++)) yield return item;
    }

    public static IEnumerable<TResult> Select<T, TResult>(IEnumerable<T> source, Func<T, TResult> selector)
    {
        foreach (T item in source) yield return selector(item);
    }

    public static IEnumerable<TResult> SelectAt<T, TResult>(IEnumerable<T> source, Func<T, int, TResult> selector)
    {
        int index = 0;
        foreach (T item in source) yield return selector(item, index++);
    }

    public static IEnumerable<T> Flatten<T>(IEnumerable<IEnumerable<T>> parts)
    {
        foreach (IEnumerable<T> part in parts)
            foreach (T item in part) yield return item;
    }

    public static IEnumerable<TResult> SelectMany<T, TPart, TResult>(
        IEnumerable<T> source, Func<T, IEnumerable<TPart>> partsOf, Func<T, TPart, TResult> selector)
    {
        foreach (T item in source)
            foreach (TPart part in partsOf(item)) yield return selector(item, part);
    }

    public static IEnumerable<T> Part<T>(IEnumerable<T> source, int skipped, int count)
    {
        if (count <= 0) yield break;
        // .NET goes through a list by index here, so a change to the list does not throw.
        if (source is IList<T> list)
        {
            for (int i = skipped; i - skipped < count && i < list.Count; i++) yield return list[i];
            yield break;
        }
        foreach (T item in source)
        {
            if (skipped > 0)
            {
                skipped--;
                continue;
            }
            yield return item;
            if (count != int.MaxValue && --count == 0) yield break;
        }
    }

    public static IEnumerable<T> TakeLast<T>(IEnumerable<T> source, int count)
    {
        if (count <= 0) yield break;
        Items<T> items = Items<T>.Of(source, "source");
        for (int i = Math.Max(items.Count - count, 0); i < items.Count; i++) yield return items[i];
    }

    public static IEnumerable<T> SkipLast<T>(IEnumerable<T> source, int count)
    {
        Queue<T> held = new Queue<T>();
        foreach (T item in source)
        {
            held.Enqueue(item);
            if (held.Count > count) yield return held.Dequeue();
        }
    }

    public static Func<T, int, bool> IgnoringIndex<T>(Func<T, bool> test) => (item, index) => test(item);

    public static IEnumerable<T> TakeWhile<T>(IEnumerable<T> source, Func<T, int, bool> test)
    {
        int index = 0;
        foreach (T item in source)
        {
            if (!test(item, index++)) yield break;
            yield return item;
        }
    }

    public static IEnumerable<T> SkipWhile<T>(IEnumerable<T> source, Func<T, int, bool> test)
    {
        int index = 0;
        bool isSkipping = true;
        foreach (T item in source)
        {
            isSkipping = isSkipping && test(item, index++);
            if (!isSkipping) yield return item;
        }
    }

    public static IEnumerable<T> Concat<T>(IEnumerable<T> first, IEnumerable<T> second)
    {
        foreach (T item in first) yield return item;
        foreach (T item in second) yield return item;
    }

    public static IEnumerable<T> DefaultIfEmpty<T>(IEnumerable<T> source, T fallback)
    {
        bool isEmpty = true;
        foreach (T item in source)
        {
            isEmpty = false;
            yield return item;
        }
        if (isEmpty) yield return fallback;
    }

    public static IEnumerable<T> Reverse<T>(IEnumerable<T> source)
    {
        Items<T> items = Folds.Buffer<T>(source);
        for (int i = items.Count - 1; i >= 0; i--) yield return items[i];
    }

    public static IEnumerable<T[]> Chunk<T>(IEnumerable<T> source, int size)
    {
        Items<T> chunk = new Items<T>();
        foreach (T item in source)
        {
            chunk.Add(item);
            if (chunk.Count < size) continue;
            yield return chunk.ToArray();
            chunk = new Items<T>();
        }
        if (chunk.Count > 0) yield return chunk.ToArray();
    }

    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> selector)
    {
        using (IEnumerator<TFirst> left = first.GetEnumerator())
        using (IEnumerator<TSecond> right = second.GetEnumerator())
        {
            while (left.MoveNext() && right.MoveNext()) yield return selector(left.Current, right.Current);
        }
    }
}
