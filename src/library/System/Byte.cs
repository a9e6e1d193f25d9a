namespace System;

/// <summary>An 8-bit integer with no sign.</summary>
public readonly struct Byte : IComparable, IComparable<byte>, IEquatable<byte>, IFormattable
{
    public const byte MinValue = 0;
    public const byte MaxValue = 255;

    [Inlined] public bool Equals(byte obj) => this == obj;
    public override bool Equals(object obj) => obj is byte other && this == other;
    [Inlined] public override int GetHashCode() => (int)this;
    [Inlined] public int CompareTo(byte value) => this - value;
    public int CompareTo(object value) =>
        value == null ? 1 : value is byte other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Byte.");

    public override string ToString() => Primitive.IntegerText((ulong)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((ulong)this, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static byte Parse(string s) => (byte)Integers.Parse(s, 0, MaxValue, "an unsigned byte");
    public static byte Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out byte result) => TryParse(s, out result);

    public static bool TryParse(string s, out byte result)
    {
        bool isValid = Integers.TryParse(s, 0, MaxValue, out long bits);
        result = (byte)bits;
        return isValid;
    }

    [Inlined] public static byte Max(byte x, byte y) => Math.Max(x, y);
    [Inlined] public static byte Min(byte x, byte y) => Math.Min(x, y);
    [Inlined] public static byte Clamp(byte value, byte min, byte max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(byte value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(byte value) => (value & 1) != 0;
}
