namespace System;

/// <summary>An 8-bit integer.</summary>
public readonly struct SByte : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IFormattable
{
    public const sbyte MinValue = -128;
    public const sbyte MaxValue = 127;

    [Inlined] public bool Equals(sbyte obj) => this == obj;
    public override bool Equals(object obj) => obj is sbyte other && this == other;
    [Inlined] public override int GetHashCode() => (int)this;
    [Inlined] public int CompareTo(sbyte value) => this - value;
    public int CompareTo(object value) =>
        value == null ? 1 : value is sbyte other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type SByte.");

    public override string ToString() => Integers.ToText((long)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((long)this, 8, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static sbyte Parse(string s) => (sbyte)Integers.Parse(s, MinValue, (ulong)MaxValue, "a signed byte");
    public static sbyte Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out sbyte result) => TryParse(s, out result);

    public static bool TryParse(string s, out sbyte result)
    {
        bool isValid = Integers.TryParse(s, MinValue, (ulong)MaxValue, out long bits);
        result = (sbyte)bits;
        return isValid;
    }

    [Inlined] public static sbyte Max(sbyte x, sbyte y) => Math.Max(x, y);
    [Inlined] public static sbyte Min(sbyte x, sbyte y) => Math.Min(x, y);
    [Inlined] public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(sbyte value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(sbyte value) => (value & 1) != 0;
    [Inlined] public static sbyte Abs(sbyte value) => Math.Abs(value);
}
