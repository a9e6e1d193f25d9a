namespace Interleave;

/// <summary>What the members call that the compiler adds to records, structs, long tuples and anonymous types.</summary>
internal static class Generated
{
    public static bool Same<T>(T first, T second) => EqualityComparer<T>.Default.Equals(first, second);

    /// <summary>A plain struct's Equals takes no notice of its fields' IEquatable.</summary>
    public static bool SameAsObjects<T>(T first, T second) => first == null ? second == null : first.Equals((object)second);

    public static int Mix<T>(int hash, T value) => unchecked(hash * 31 + (value == null ? 0 : value.GetHashCode()));

    public static int Order<T>(T first, T second) => Comparer<T>.Default.Compare(first, second);
}
