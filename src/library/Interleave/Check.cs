namespace Interleave;

/// <summary>The checks of arguments that many library types share.</summary>
[Inlined]
internal static class Check
{
    // .NET's collections word the same complaint in two ways.
    public const string Modified = "Collection was modified; enumeration operation may not execute.";
    public const string ModifiedSince = "Collection was modified after the enumerator was instantiated.";

    public static void NotNull(object value, string name)
    {
        if (value == null) throw new ArgumentNullException(name);
    }

    public static void NotNegative(int value, string name)
    {
        if (value < 0) throw new ArgumentOutOfRangeException(name, "Non-negative number required.");
    }

    /// <summary>That an element has this index.</summary>
    public static void Index(int index, int count, string name)
    {
        if ((uint)index >= (uint)count)
            throw new ArgumentOutOfRangeException(
                name, "Index was out of range. Must be non-negative and less than the size of the collection.");
    }

    /// <summary>That this is an index, or the end.</summary>
    public static void Position(int index, int count, string name)
    {
        if ((uint)index > (uint)count)
            throw new ArgumentOutOfRangeException(name,
                "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
    }

    public static void Range(int index, int count, int size, string countName = "count")
    {
        NotNegative(index, "index");
        NotNegative(count, countName);
        if (size - index < count)
            throw new ArgumentException(
                "Offset and length were out of bounds for the array or count is greater than the number of "
                + "elements from index to the end of the source collection.");
    }

    /// <summary>That a collection has not changed since an enumerator saw its stamp.</summary>
    public static void Unchanged(object seen, object stamp, string complaint = Modified)
    {
        if (seen != stamp) throw new InvalidOperationException(complaint);
    }
}
