namespace Interleave;

/// <summary>Copies a collection's items into the user's array, whose elements are locations of their own.</summary>
internal static class Copying
{
    public static void Into<T>(Items<T> items, T[] array, int index)
    {
        CheckRoom(array, index, items.Count);
        for (int i = 0; i < items.Count; i++) array[index + i] = items[i];
    }

    public static void IntoAny<T>(Items<T> items, Array array, int index)
    {
        CheckRoom(array, index, items.Count);
        for (int i = 0; i < items.Count; i++) array.SetValue(items[i], index + i);
    }

    private static void CheckRoom(Array array, int index, int count)
    {
        Check.NotNull(array, "array");
        Check.NotNegative(index, "arrayIndex");
        if (array.Length - index < count)
            throw new ArgumentException(
                "Destination array is not long enough to copy all the items in the collection. "
                + "Check array index and length.");
    }
}
