namespace System;

/// <summary>A 16-bit integer.</summary>
public readonly struct Int16 : IComparable, IComparable<short>, IEquatable<short>, IFormattable
{
    public const short MinValue = -32768;
    public const short MaxValue = 32767;

    [Inlined] public bool Equals(short obj) => this == obj;
    public override bool Equals(object obj) => obj is short other && this == other;
    [Inlined] public override int GetHashCode() => (int)this;
    [Inlined] public int CompareTo(short value) => this - value;
    public int CompareTo(object value) =>
        value == null ? 1 : value is short other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Int16.");

    public override string ToString() => Integers.ToText((long)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((long)this, 16, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static short Parse(string s) => (short)Integers.Parse(s, MinValue, (ulong)MaxValue, "an Int16");
    public static short Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out short result) => TryParse(s, out result);

    public static bool TryParse(string s, out short result)
    {
        bool isValid = Integers.TryParse(s, MinValue, (ulong)MaxValue, out long bits);
        result = (short)bits;
        return isValid;
    }

    [Inlined] public static short Max(short x, short y) => Math.Max(x, y);
    [Inlined] public static short Min(short x, short y) => Math.Min(x, y);
    [Inlined] public static short Clamp(short value, short min, short max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(short value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(short value) => (value & 1) != 0;
    [Inlined] public static short Abs(short value) => Math.Abs(value);
}
