namespace Interleave;

/// <summary>Equality and order as the default comparers have them, with no comparer object.</summary>
[Inlined]
internal static class Equality
{
    public static bool AreEqual<T>(T first, T second)
    {
        if (first == null) return second == null;
        if (second == null) return false;
        if (Intrinsic.IsSubtype<T, IEquatable<T>>()) return Intrinsic.EqualsTyped<T>(first, second);
        else return first.Equals(second);
    }

    public static int HashOf<T>(T value)
    {
        if (value == null) return 0;
        if (Intrinsic.IsSame<T, string>()) return Intrinsic.As<T, string>(value).Hash();
        else return value.GetHashCode();
    }

    public static int Mix(int hash, int next) => unchecked(hash * 31 + next);

    public static int Compare<T>(T first, T second)
    {
        if (first == null) return second == null ? 0 : -1;
        if (second == null) return 1;
        if (Intrinsic.IsSubtype<T, IComparable<T>>()) return Intrinsic.CompareTyped<T>(first, second);
        else return CompareObjects(first, second);
    }

    /// <summary>These take null for the default comparer.</summary>
    public static bool AreEqualBy<T>(IEqualityComparer<T> comparer, T first, T second) =>
        comparer == null ? AreEqual<T>(first, second) : comparer.Equals(first, second);
    public static int CompareBy<T>(IComparer<T> comparer, T first, T second) =>
        comparer == null ? Compare<T>(first, second) : comparer.Compare(first, second);

    private static int CompareObjects(object first, object second)
    {
        if (first == second) return 0;
        if (first is IComparable left) return left.CompareTo(second);
        if (second is IComparable right) return -right.CompareTo(first);
        throw new ArgumentException("At least one object must implement IComparable.");
    }
}
