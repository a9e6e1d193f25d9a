namespace System.Numerics;

/// <summary>Counts and finds the bits of integers.</summary>
[Inlined]
public static class BitOperations
{
    public static bool IsPow2(int value) => IsPow2((long)value);
    public static bool IsPow2(uint value) => IsPow2((ulong)value);
    public static bool IsPow2(long value) => value > 0 && IsPow2((ulong)value);
    public static bool IsPow2(ulong value) => value != 0 && (value & (value - 1)) == 0;
    public static int LeadingZeroCount(uint value) => 32 - Width(value);
    public static int LeadingZeroCount(ulong value) => 64 - Width(value);
    public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
    public static int TrailingZeroCount(uint value) => Width(~value & (value - 1));
    public static int TrailingZeroCount(long value) => TrailingZeroCount((ulong)value);
    public static int TrailingZeroCount(ulong value) => Width(~value & (value - 1));
    public static int Log2(uint value) => Width(value >> 1);
    public static int Log2(ulong value) => Width(value >> 1);
    /// <summary>It is 0 for 0, and if the power does not fit.</summary>
    public static uint RoundUpToPowerOf2(uint value) => (uint)RoundUpToPowerOf2((ulong)value);
    public static ulong RoundUpToPowerOf2(ulong value) => Width(value - 1) == 64 ? 0 : 1UL << Width(value - 1);
    public static int PopCount(uint value) => PopCount((ulong)value);

    public static int PopCount(ulong value)
    {
        int count = 0;
        for (; value != 0; value &= value - 1) count++;
        return count;
    }

    private static int Width(ulong value)
    {
        int width = 0;
        for (; value != 0; value >>= 1) width++;
        return width;
    }
}
