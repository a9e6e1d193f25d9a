namespace Interleave;

/// <summary>The operations on whole sets. Where both are sets, they have the same comparer.</summary>
internal static class Sets
{
    public static void Unite<T>(ISet<T> set, IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if ((object)set == other) return;
        foreach (T item in other) set.Add(item);
    }

    public static void Subtract<T>(ISet<T> set, IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if ((object)set == other) set.Clear();
        else if (set.Count > 0)
        {
            foreach (T item in other) set.Remove(item);
        }
    }

    public static void Intersect<T>(ISet<T> set, ISet<T> other)
    {
        if (other.Count == 0) set.Clear();
        else RemoveWhere<T>(set, item => !other.Contains(item));
    }

    public static void Toggle<T>(ISet<T> set, ISet<T> other)
    {
        foreach (T item in other)
            if (!set.Remove(item)) set.Add(item);
    }

    public static int RemoveWhere<T>(ISet<T> set, Predicate<T> match)
    {
        Check.NotNull(match, "match");
        int removed = 0;
        foreach (T item in Items<T>.Of(set, "set").ToArray())
            if (match(item) && set.Remove(item)) removed++;
        return removed;
    }

    /// <summary>Whether the outer has each item of the inner, and at least that many more.</summary>
    public static bool IsWithin<T>(ISet<T> inner, ISet<T> outer, int more)
    {
        foreach (T item in inner)
            if (!outer.Contains(item)) return false;
        return outer.Count - inner.Count >= more;
    }

    public static bool AreEqual<T>(ISet<T> set, ISet<T> other) =>
        set.Count == other.Count && IsWithin<T>(other, set, 0);

    public static bool Overlap<T>(ISet<T> set, IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        foreach (T item in other)
            if (set.Contains(item)) return true;
        return false;
    }
}
