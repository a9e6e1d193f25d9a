namespace Interleave;

/// <summary>What the assertions of xUnit, NUnit and MSTest have in common.</summary>
internal static class Testing
{
    public static List<object> ItemsOf(IEnumerable source)
    {
        Check.NotNull(source, "collection");
        List<object> items = new List<object>();
        foreach (object item in source) items.Add(item);
        return items;
    }

    /// <summary>Equal, or sequences of items that are alike. Sets and dictionaries may be in any order.</summary>
    public static bool AreAlike(object expected, object actual, Func<object, object, bool> areEqual)
    {
        if (areEqual(expected, actual)) return true;
        if (expected is string || actual is string || !(expected is IEnumerable left) || !(actual is IEnumerable right))
            return false;
        Func<object, object, bool> areAlike = (a, b) => AreAlike(a, b, areEqual);
        return expected is IUnordered && actual is IUnordered ? HaveSameItems(left, right, areAlike)
            : AreInStep(left, right, areAlike);
    }

    public static bool AreInStep(IEnumerable expected, IEnumerable actual, Func<object, object, bool> areEqual)
    {
        List<object> left = ItemsOf(expected);
        List<object> right = ItemsOf(actual);
        for (int i = 0; i < left.Count && i < right.Count; i++)
            if (!areEqual(left[i], right[i])) return false;
        return left.Count == right.Count;
    }

    public static bool HaveSameItems(IEnumerable expected, IEnumerable actual, Func<object, object, bool> areEqual) =>
        Surplus(expected, actual, areEqual) == 0;

    /// <summary>
    /// How many items of the whole are left when each of the part's has taken an equal one, or -1 if one can't.
    /// </summary>
    public static int Surplus(IEnumerable part, IEnumerable whole, Func<object, object, bool> areEqual)
    {
        List<object> left = ItemsOf(whole);
        foreach (object item in part)
        {
            int index = left.FindIndex(other => areEqual(item, other));
            if (index < 0) return -1;
            left.RemoveAt(index);
        }
        return left.Count;
    }

    public static bool AreUnique(IEnumerable source, Func<object, object, bool> areEqual)
    {
        List<object> items = ItemsOf(source);
        for (int i = 0; i < items.Count; i++)
            for (int j = 0; j < i; j++)
                if (areEqual(items[j], items[i])) return false;
        return true;
    }

    /// <summary>The exception that the code throws, or null.</summary>
    public static Exception Thrown(Action code)
    {
        try { code(); }
        catch (Exception thrown) { return thrown; }
        return null;
    }

    public static async Task<Exception> ThrownAsync(Func<Task> code)
    {
        try { await code(); }
        catch (Exception thrown) { return thrown; }
        return null;
    }

    public static bool IsExactly<T>(object value) => value != null && value.GetType() == typeof(T);
    public static string NameOf(object value) => value == null ? "null" : value.GetType().ToString();

    public static string Show(object value)
    {
        if (value == null) return "null";
        if (value is string text) return "\"" + text + "\"";
        if (!(value is ICollection items)) return value.ToString();
        string shown = "";
        foreach (object item in items) shown += (shown == "" ? "" : ", ") + Show(item);
        return "[" + shown + "]";
    }
}

/// <summary>Marks a set or a dictionary, which assertions compare without regard to order.</summary>
internal interface IUnordered
{
}
