namespace System;

/// <summary>Combines hash codes. Unlike .NET's, they are the same in every run.</summary>
[Inlined]
public struct HashCode
{
    private int hash;

    public void Add<T>(T value) { hash = Equality.Mix(hash, Equality.HashOf(value)); }

    public void Add<T>(T value, IEqualityComparer<T> comparer)
    {
        hash = Equality.Mix(
            hash, value == null || comparer == null ? Equality.HashOf(value) : comparer.GetHashCode(value));
    }

    public int ToHashCode() => hash;

    public static int Combine<T1>(T1 value1) => Equality.HashOf(value1);
    public static int Combine<T1, T2>(T1 value1, T2 value2) =>
        Equality.Mix(Combine(value1), Equality.HashOf(value2));
    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) =>
        Equality.Mix(Combine(value1, value2), Equality.HashOf(value3));
    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Equality.Mix(Combine(value1, value2, value3), Equality.HashOf(value4));
    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
        Equality.Mix(Combine(value1, value2, value3, value4), Equality.HashOf(value5));
    public static int Combine<T1, T2, T3, T4, T5, T6>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
        Equality.Mix(Combine(value1, value2, value3, value4, value5), Equality.HashOf(value6));
    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
        Equality.Mix(Combine(value1, value2, value3, value4, value5, value6), Equality.HashOf(value7));
    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8) =>
        Equality.Mix(Combine(value1, value2, value3, value4, value5, value6, value7), Equality.HashOf(value8));
}
