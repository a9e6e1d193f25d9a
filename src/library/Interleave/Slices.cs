namespace Interleave;

/// <summary>What <c>array[range]</c> calls.</summary>
internal static class Slices
{
    public static T[] Of<T>(T[] array, Range range)
    {
        Check.NotNull(array, "array");
        (int, int) part = range.GetOffsetAndLength(array.Length);
        T[] slice = new T[part.Item2];
        for (int i = 0; i < slice.Length; i++) slice[i] = array[part.Item1 + i];
        return slice;
    }
}
