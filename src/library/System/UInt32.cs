namespace System;

/// <summary>A 32-bit integer with no sign.</summary>
public readonly struct UInt32 : IComparable, IComparable<uint>, IEquatable<uint>, IFormattable
{
    public const uint MinValue = 0;
    public const uint MaxValue = 4294967295;

    [Inlined] public bool Equals(uint obj) => this == obj;
    public override bool Equals(object obj) => obj is uint other && this == other;
    [Inlined] public override int GetHashCode() => (int)this;
    [Inlined] public int CompareTo(uint value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value == null ? 1 : value is uint other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type UInt32.");

    public override string ToString() => Primitive.IntegerText((ulong)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((ulong)this, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static uint Parse(string s) => (uint)Integers.Parse(s, 0, MaxValue, "a UInt32");
    public static uint Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out uint result) => TryParse(s, out result);

    public static bool TryParse(string s, out uint result)
    {
        bool isValid = Integers.TryParse(s, 0, MaxValue, out long bits);
        result = (uint)bits;
        return isValid;
    }

    [Inlined] public static uint Max(uint x, uint y) => Math.Max(x, y);
    [Inlined] public static uint Min(uint x, uint y) => Math.Min(x, y);
    [Inlined] public static uint Clamp(uint value, uint min, uint max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(uint value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(uint value) => (value & 1) != 0;
}
