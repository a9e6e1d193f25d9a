namespace System;

/// <summary>A 16-bit integer with no sign.</summary>
public readonly struct UInt16 : IComparable, IComparable<ushort>, IEquatable<ushort>, IFormattable
{
    public const ushort MinValue = 0;
    public const ushort MaxValue = 65535;

    [Inlined] public bool Equals(ushort obj) => this == obj;
    public override bool Equals(object obj) => obj is ushort other && this == other;
    [Inlined] public override int GetHashCode() => (int)this;
    [Inlined] public int CompareTo(ushort value) => this - value;
    public int CompareTo(object value) =>
        value == null ? 1 : value is ushort other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type UInt16.");

    public override string ToString() => Primitive.IntegerText((ulong)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((ulong)this, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static ushort Parse(string s) => (ushort)Integers.Parse(s, 0, MaxValue, "a UInt16");
    public static ushort Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out ushort result) => TryParse(s, out result);

    public static bool TryParse(string s, out ushort result)
    {
        bool isValid = Integers.TryParse(s, 0, MaxValue, out long bits);
        result = (ushort)bits;
        return isValid;
    }

    [Inlined] public static ushort Max(ushort x, ushort y) => Math.Max(x, y);
    [Inlined] public static ushort Min(ushort x, ushort y) => Math.Min(x, y);
    [Inlined] public static ushort Clamp(ushort value, ushort min, ushort max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(ushort value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(ushort value) => (value & 1) != 0;
}
