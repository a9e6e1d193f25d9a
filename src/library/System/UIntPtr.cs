namespace System;

/// <summary>An integer with no sign, of the size of an address, which is 64 bits.</summary>
public readonly struct UIntPtr : IComparable, IComparable<nuint>, IEquatable<nuint>, IFormattable
{
    public static nuint MinValue => unchecked((nuint)ulong.MinValue);
    public static nuint MaxValue => unchecked((nuint)ulong.MaxValue);
    public static nuint Zero => 0;
    public static int Size => 8;

    [Inlined] public bool Equals(nuint other) => this == other;
    public override bool Equals(object obj) => obj is nuint other && this == other;
    [Inlined] public override int GetHashCode() => (int)this ^ (int)(this >> 32);
    [Inlined] public int CompareTo(nuint value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value == null ? 1 : value is nuint other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type UIntPtr.");

    public override string ToString() => Primitive.IntegerText((ulong)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((ulong)this, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static nuint Parse(string s) => (nuint)Integers.Parse(s, 0, ulong.MaxValue, "a UInt64");
    public static nuint Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out nuint result) => TryParse(s, out result);

    public static bool TryParse(string s, out nuint result)
    {
        bool isValid = Integers.TryParse(s, 0, ulong.MaxValue, out long bits);
        result = (nuint)bits;
        return isValid;
    }
}
