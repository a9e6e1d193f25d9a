namespace System;

/// <summary>A 32-bit floating-point number.</summary>
public readonly struct Single : IComparable, IComparable<float>, IEquatable<float>, IFormattable
{
    public const float MinValue = -3.40282347E+38f;
    public const float MaxValue = 3.40282347E+38f;
    public const float Epsilon = 1.401298E-45f;
    public const float NaN = 0.0f / 0.0f;
    public const float PositiveInfinity = 1.0f / 0.0f;
    public const float NegativeInfinity = -1.0f / 0.0f;

    [Inlined] public static bool IsNaN(float f) => !(f <= PositiveInfinity);
    [Inlined] public static bool IsFinite(float f) => f > NegativeInfinity && f < PositiveInfinity;
    [Inlined] public static bool IsInfinity(float f) => f == PositiveInfinity || f == NegativeInfinity;
    [Inlined] public static bool IsPositiveInfinity(float f) => f == PositiveInfinity;
    [Inlined] public static bool IsNegativeInfinity(float f) => f == NegativeInfinity;
    [Inlined] public static bool IsNegative(float f) => double.IsNegative(f);
    [Inlined] public static float Abs(float value) => Math.Abs(value);
    [Inlined] public static float Max(float x, float y) => Math.Max(x, y);
    [Inlined] public static float Min(float x, float y) => Math.Min(x, y);

    /// <summary>Unlike ==, true of two NaNs.</summary>
    [Inlined] public bool Equals(float obj) => this == obj || (IsNaN(this) && IsNaN(obj));
    public override bool Equals(object obj) => obj is float other && Equals(other);
    [Inlined] public override int GetHashCode() => ((double)this).GetHashCode();
    [Inlined]
    public int CompareTo(float value) =>
        this < value ? -1 : this > value ? 1 : Equals(value) ? 0 : IsNaN(this) ? -1 : 1;
    public int CompareTo(object value) =>
        value == null ? 1 : value is float other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Single.");

    public override string ToString() => Reals.ToText(this, true);
    /// <summary>In a standard format such as "F2" or "E3", or a custom one such as "0.##".</summary>
    public string ToString(string format) => Reals.Format(this, true, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static float Parse(string s) => (float)Reals.Parse(s, true);
    public static float Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out float result) => TryParse(s, out result);

    public static bool TryParse(string s, out float result)
    {
        bool isValid = Reals.TryParse(s, true, out double value);
        result = (float)value;
        return isValid;
    }
}
