namespace System;

/// <summary>A 32-bit integer.</summary>
public readonly struct Int32 : IComparable, IComparable<int>, IEquatable<int>, IFormattable
{
    public const int MinValue = -2147483647 - 1;
    public const int MaxValue = 2147483647;

    [Inlined] public bool Equals(int obj) => this == obj;
    public override bool Equals(object obj) => obj is int other && this == other;
    [Inlined] public override int GetHashCode() => this;
    [Inlined] public int CompareTo(int value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value == null ? 1 : value is int other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Int32.");

    public override string ToString() => Integers.ToText((long)this);
    /// <summary>In a standard format such as "D3" or "X", or a custom one such as "#,##0".</summary>
    public string ToString(string format) => Integers.Format((long)this, 32, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static int Parse(string s) => (int)Integers.Parse(s, MinValue, (ulong)MaxValue, "an Int32");
    public static int Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out int result) => TryParse(s, out result);

    public static bool TryParse(string s, out int result)
    {
        bool isValid = Integers.TryParse(s, MinValue, (ulong)MaxValue, out long bits);
        result = (int)bits;
        return isValid;
    }

    [Inlined] public static int Max(int x, int y) => Math.Max(x, y);
    [Inlined] public static int Min(int x, int y) => Math.Min(x, y);
    [Inlined] public static int Clamp(int value, int min, int max) => Math.Clamp(value, min, max);
    [Inlined] public static bool IsEvenInteger(int value) => (value & 1) == 0;
    [Inlined] public static bool IsOddInteger(int value) => (value & 1) != 0;
    [Inlined] public static int Abs(int value) => Math.Abs(value);
}
