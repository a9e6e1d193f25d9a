namespace System;

/// <summary>A 64-bit integer with no sign.</summary>
public readonly struct UInt64 : IComparable, IComparable<ulong>, IEquatable<ulong>, IFormattable
{
    public const ulong MinValue = 0;
    public const ulong MaxValue = 18446744073709551615;

    [Inlined] public bool Equals(ulong obj) => this == obj;
    public override bool Equals(object obj) => obj is ulong other && this == other;
    [Inlined] public override int GetHashCode() => (int)this ^ (int)(this >> 32);
    [Inlined] public int CompareTo(ulong value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value == null ? 1 : value is ulong other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type UInt64.");

    public override string ToString() => Primitive.IntegerText((ulong)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((ulong)this, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static ulong Parse(string s) => (ulong)Integers.Parse(s, 0, MaxValue, "a UInt64");
    public static ulong Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out ulong result) => TryParse(s, out result);

    public static bool TryParse(string s, out ulong result)
    {
        bool isValid = Integers.TryParse(s, 0, MaxValue, out long bits);
        result = (ulong)bits;
        return isValid;
    }

    [Inlined] public static ulong Max(ulong x, ulong y) => Math.Max(x, y);
    [Inlined] public static ulong Min(ulong x, ulong y) => Math.Min(x, y);
    [Inlined] public static ulong Clamp(ulong value, ulong min, ulong max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(ulong value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(ulong value) => (value & 1) != 0;
}
