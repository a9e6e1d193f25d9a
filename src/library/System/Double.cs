namespace System;

/// <summary>A 64-bit floating-point number.</summary>
public readonly struct Double : IComparable, IComparable<double>, IEquatable<double>, IFormattable
{
    public const double MinValue = -1.7976931348623157E+308;
    public const double MaxValue = 1.7976931348623157E+308;
    public const double Epsilon = 4.9406564584124654E-324;
    public const double NaN = 0.0 / 0.0;
    public const double PositiveInfinity = 1.0 / 0.0;
    public const double NegativeInfinity = -1.0 / 0.0;

    [Inlined] public static bool IsNaN(double d) => !(d <= PositiveInfinity);
    [Inlined] public static bool IsFinite(double d) => d > NegativeInfinity && d < PositiveInfinity;
    [Inlined] public static bool IsInfinity(double d) => d == PositiveInfinity || d == NegativeInfinity;
    [Inlined] public static bool IsPositiveInfinity(double d) => d == PositiveInfinity;
    [Inlined] public static bool IsNegativeInfinity(double d) => d == NegativeInfinity;
    [Inlined] public static bool IsNegative(double d) => BitConverter.DoubleToInt64Bits(d) < 0;
    [Inlined] public static double Abs(double value) => Math.Abs(value);
    [Inlined] public static double Max(double x, double y) => Math.Max(x, y);
    [Inlined] public static double Min(double x, double y) => Math.Min(x, y);

    /// <summary>Unlike ==, true of two NaNs.</summary>
    [Inlined] public bool Equals(double obj) => this == obj || (IsNaN(this) && IsNaN(obj));
    public override bool Equals(object obj) => obj is double other && Equals(other);
    [Inlined]
    public override int GetHashCode() =>
        this == 0 ? 0 : BitConverter.DoubleToInt64Bits(IsNaN(this) ? PositiveInfinity : this).GetHashCode();
    [Inlined]
    public int CompareTo(double value) =>
        this < value ? -1 : this > value ? 1 : Equals(value) ? 0 : IsNaN(this) ? -1 : 1;
    public int CompareTo(object value) =>
        value == null ? 1 : value is double other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Double.");

    public override string ToString() => Reals.ToText(this, false);
    /// <summary>In a standard format such as "F2" or "E3", or a custom one such as "0.##".</summary>
    public string ToString(string format) => Reals.Format(this, false, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static double Parse(string s) => (double)Reals.Parse(s, false);
    public static double Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out double result) => TryParse(s, out result);

    public static bool TryParse(string s, out double result)
    {
        bool isValid = Reals.TryParse(s, false, out double value);
        result = (double)value;
        return isValid;
    }
}
