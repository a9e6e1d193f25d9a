namespace System;

/// <summary>Common functions of floats.</summary>
[Inlined]
public static class MathF
{
    public const float E = 2.71828183f;
    public const float PI = 3.14159265f;
    public const float Tau = 6.283185307f;

    public static float Abs(float x) => Math.Abs(x);
    public static float Max(float x, float y) => Math.Max(x, y);
    public static float Min(float x, float y) => Math.Min(x, y);
    public static int Sign(float x) => Math.Sign(x);
    public static float Floor(float x) => (float)Math.Floor(x);
    public static float Ceiling(float x) => (float)Math.Ceiling(x);
    public static float Truncate(float x) => (float)Math.Truncate(x);
    public static float Round(float x) => (float)Math.Round(x);
    public static float Round(float x, MidpointRounding mode) => (float)Math.Round(x, mode);
    public static float Sqrt(float x) => (float)Math.Sqrt(x);
    public static float Pow(float x, float y) => (float)Math.Pow(x, y);
    public static float Exp(float x) => (float)Math.Exp(x);
    public static float Log(float x) => (float)Math.Log(x);
    public static float Log2(float x) => (float)Math.Log2(x);
    public static float Log10(float x) => (float)Math.Log10(x);
    public static float Sin(float x) => (float)Math.Sin(x);
    public static float Cos(float x) => (float)Math.Cos(x);
    public static float Tan(float x) => (float)Math.Tan(x);
    public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);

    public static float Round(float x, int digits)
    {
        if (digits < 0 || digits > 6)
            throw new ArgumentOutOfRangeException("digits", "Rounding digits must be between 0 and 6, inclusive.");
        float scale = Pow(10, digits);
        return Abs(x) < 1e8f ? Round(x * scale) / scale : x;
    }
}
