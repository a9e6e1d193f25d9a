namespace System;

/// <summary>An integer of the size of an address, which is 64 bits.</summary>
public readonly struct IntPtr : IComparable, IComparable<nint>, IEquatable<nint>, IFormattable
{
    public static nint MinValue => unchecked((nint)long.MinValue);
    public static nint MaxValue => unchecked((nint)long.MaxValue);
    public static nint Zero => 0;
    public static int Size => 8;

    [Inlined] public bool Equals(nint other) => this == other;
    public override bool Equals(object obj) => obj is nint other && this == other;
    [Inlined] public override int GetHashCode() => (int)this ^ (int)(this >> 32);
    [Inlined] public int CompareTo(nint value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value == null ? 1 : value is nint other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type IntPtr.");

    public override string ToString() => Integers.ToText((long)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((long)this, 64, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static nint Parse(string s) => (nint)Integers.Parse(s, long.MinValue, (ulong)long.MaxValue, "an Int64");
    public static nint Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out nint result) => TryParse(s, out result);

    public static bool TryParse(string s, out nint result)
    {
        bool isValid = Integers.TryParse(s, long.MinValue, (ulong)long.MaxValue, out long bits);
        result = (nint)bits;
        return isValid;
    }
}
