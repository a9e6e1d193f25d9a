namespace System;

/// <summary>A double as its bits, and back.</summary>
[Inlined]
public static class BitConverter
{
    public static long DoubleToInt64Bits(double value) => Intrinsic.As<double, long>(value);
    public static double Int64BitsToDouble(long value) => Intrinsic.As<long, double>(value);
}
