namespace Interleave;

/// <summary>What the compiler writes out once it knows the type arguments.</summary>
internal static class Intrinsic
{
    /// <summary>The same slots as another type, with no check.</summary>
    public static extern TTo As<TFrom, TTo>(TFrom value);
    /// <summary>Of a boxed T, the value in the box.</summary>
    public static extern ref T Unbox<T>(object box);
    /// <summary>An element of an array of any rank, by rows. The caller checks the index.</summary>
    public static extern ref T ElementAt<T>(Array array, int index);
    /// <summary>A constant, so the branch that it rules out is not compiled, and neither are the next two's.</summary>
    public static extern bool IsValueType<T>();
    public static extern bool IsSubtype<T, TBase>();
    public static extern bool IsSame<T, TOther>();
    /// <summary>In the order of their values, as unsigned numbers.</summary>
    public static extern string[] EnumNames<T>();
    public static extern T[] EnumValues<T>();
    public static extern bool EnumIsFlags<T>();
    public static extern bool EnumIsSigned<T>();
    /// <summary>Between a long and an enum or integer, as an unchecked cast does.</summary>
    public static extern long ToBits<T>(T value);
    public static extern T FromBits<T>(long bits);
    /// <summary>IEquatable and IComparable of T, which T must implement, with no box.</summary>
    public static extern bool EqualsTyped<T>(T first, T second);
    public static extern int CompareTyped<T>(T first, T second);
}
