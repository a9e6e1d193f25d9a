namespace System;

/// <summary>A 64-bit integer.</summary>
public readonly struct Int64 : IComparable, IComparable<long>, IEquatable<long>, IFormattable
{
    public const long MinValue = -9223372036854775807 - 1;
    public const long MaxValue = 9223372036854775807;

    [Inlined] public bool Equals(long obj) => this == obj;
    public override bool Equals(object obj) => obj is long other && this == other;
    [Inlined] public override int GetHashCode() => (int)this ^ (int)(this >> 32);
    [Inlined] public int CompareTo(long value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value == null ? 1 : value is long other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Int64.");

    public override string ToString() => Integers.ToText((long)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((long)this, 64, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static long Parse(string s) => (long)Integers.Parse(s, MinValue, (ulong)MaxValue, "an Int64");
    public static long Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out long result) => TryParse(s, out result);

    public static bool TryParse(string s, out long result)
    {
        bool isValid = Integers.TryParse(s, MinValue, (ulong)MaxValue, out long bits);
        result = (long)bits;
        return isValid;
    }

    [Inlined] public static long Max(long x, long y) => Math.Max(x, y);
    [Inlined] public static long Min(long x, long y) => Math.Min(x, y);
    [Inlined] public static long Clamp(long value, long min, long max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(long value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(long value) => (value & 1) != 0;
    [Inlined] public static long Abs(long value) => Math.Abs(value);
}
