namespace System;

/// <summary>Common functions of numbers.</summary>
[Inlined]
public static class Math
{
    public const double E = 2.718281828459045;
    public const double PI = 3.141592653589793;
    public const double Tau = 6.283185307179586;

    public static sbyte Abs(sbyte value) =>
        value == sbyte.MinValue ? throw NoMagnitude() : (sbyte)(value < 0 ? -value : value);
    public static short Abs(short value) =>
        value == short.MinValue ? throw NoMagnitude() : (short)(value < 0 ? -value : value);
    public static int Abs(int value) => value == int.MinValue ? throw NoMagnitude() : value < 0 ? -value : value;
    public static long Abs(long value) => value == long.MinValue ? throw NoMagnitude() : value < 0 ? -value : value;
    public static nint Abs(nint value) => (nint)Abs((long)value);
    public static float Abs(float value) => value <= 0 ? 0 - value : value;
    public static double Abs(double value) => value <= 0 ? 0 - value : value;
    public static decimal Abs(decimal value) => decimal.Abs(value);

    public static sbyte Max(sbyte val1, sbyte val2) => val1 >= val2 ? val1 : val2;
    public static byte Max(byte val1, byte val2) => val1 >= val2 ? val1 : val2;
    public static short Max(short val1, short val2) => val1 >= val2 ? val1 : val2;
    public static ushort Max(ushort val1, ushort val2) => val1 >= val2 ? val1 : val2;
    public static int Max(int val1, int val2) => val1 >= val2 ? val1 : val2;
    public static uint Max(uint val1, uint val2) => val1 >= val2 ? val1 : val2;
    public static long Max(long val1, long val2) => val1 >= val2 ? val1 : val2;
    public static ulong Max(ulong val1, ulong val2) => val1 >= val2 ? val1 : val2;
    public static nint Max(nint val1, nint val2) => val1 >= val2 ? val1 : val2;
    public static nuint Max(nuint val1, nuint val2) => val1 >= val2 ? val1 : val2;
    public static float Max(float val1, float val2) => (float)Max((double)val1, (double)val2);
    public static double Max(double val1, double val2) =>
        val1 > val2 || double.IsNaN(val1) || (val1 == val2 && double.IsNegative(val2)) ? val1 : val2;
    public static decimal Max(decimal val1, decimal val2) => val1 >= val2 ? val1 : val2;

    public static sbyte Min(sbyte val1, sbyte val2) => val1 <= val2 ? val1 : val2;
    public static byte Min(byte val1, byte val2) => val1 <= val2 ? val1 : val2;
    public static short Min(short val1, short val2) => val1 <= val2 ? val1 : val2;
    public static ushort Min(ushort val1, ushort val2) => val1 <= val2 ? val1 : val2;
    public static int Min(int val1, int val2) => val1 <= val2 ? val1 : val2;
    public static uint Min(uint val1, uint val2) => val1 <= val2 ? val1 : val2;
    public static long Min(long val1, long val2) => val1 <= val2 ? val1 : val2;
    public static ulong Min(ulong val1, ulong val2) => val1 <= val2 ? val1 : val2;
    public static nint Min(nint val1, nint val2) => val1 <= val2 ? val1 : val2;
    public static nuint Min(nuint val1, nuint val2) => val1 <= val2 ? val1 : val2;
    public static float Min(float val1, float val2) => (float)Min((double)val1, (double)val2);
    public static double Min(double val1, double val2) =>
        val1 < val2 || double.IsNaN(val1) || (val1 == val2 && double.IsNegative(val1)) ? val1 : val2;
    public static decimal Min(decimal val1, decimal val2) => val1 < val2 ? val1 : val2;

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => (sbyte)Clamp((long)value, (long)min, (long)max);
    public static byte Clamp(byte value, byte min, byte max) => (byte)Clamp((long)value, (long)min, (long)max);
    public static short Clamp(short value, short min, short max) => (short)Clamp((long)value, (long)min, (long)max);
    public static ushort Clamp(ushort value, ushort min, ushort max) =>
        (ushort)Clamp((long)value, (long)min, (long)max);
    public static int Clamp(int value, int min, int max) => (int)Clamp((long)value, (long)min, (long)max);
    public static uint Clamp(uint value, uint min, uint max) => (uint)Clamp((long)value, (long)min, (long)max);
    public static long Clamp(long value, long min, long max) =>
        min > max ? throw Crossed(min, max) : value < min ? min : value > max ? max : value;
    public static ulong Clamp(ulong value, ulong min, ulong max) =>
        min > max ? throw Crossed(min, max) : value < min ? min : value > max ? max : value;
    public static nint Clamp(nint value, nint min, nint max) => (nint)Clamp((long)value, (long)min, (long)max);
    public static nuint Clamp(nuint value, nuint min, nuint max) => (nuint)Clamp((ulong)value, (ulong)min, (ulong)max);
    public static float Clamp(float value, float min, float max) =>
        min > max ? throw Crossed(min, max) : value < min ? min : value > max ? max : value;
    public static double Clamp(double value, double min, double max) =>
        min > max ? throw Crossed(min, max) : value < min ? min : value > max ? max : value;
    public static decimal Clamp(decimal value, decimal min, decimal max) =>
        min > max ? throw Crossed(min, max) : value < min ? min : value > max ? max : value;

    public static int Sign(int value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(nint value) => Sign((long)value);
    public static int Sign(float value) => Sign((double)value);
    public static int Sign(decimal value) => value.CompareTo(0m);

    public static int Sign(double value)
    {
        if (double.IsNaN(value))
            throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");
        return value < 0 ? -1 : value > 0 ? 1 : 0;
    }

    public static long BigMul(int a, int b) => (long)a * b;
    public static (int Quotient, int Remainder) DivRem(int left, int right) => (left / right, left % right);
    public static (long Quotient, long Remainder) DivRem(long left, long right) => (left / right, left % right);

    public static int DivRem(int a, int b, out int result)
    {
        result = a % b;
        return a / b;
    }

    public static long DivRem(long a, long b, out long result)
    {
        result = a % b;
        return a / b;
    }

    public static double Floor(double d) => Primitive.RealFunction("floor", d, 0);
    public static double Ceiling(double a) => Primitive.RealFunction("ceil", a, 0);
    public static double Truncate(double d) => d < 0 ? Ceiling(d) : Floor(d);
    public static double CopySign(double x, double y) => double.IsNegative(x) == double.IsNegative(y) ? x : -x;
    /// <summary>To the nearest whole number, and from halfway to the even one.</summary>
    public static double Round(double a) => Round(a, MidpointRounding.ToEven);
    public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);

    public static double Round(double value, MidpointRounding mode)
    {
        if (mode == MidpointRounding.ToNegativeInfinity) return Floor(value);
        if (mode == MidpointRounding.ToPositiveInfinity) return Ceiling(value);
        double whole = Truncate(value);
        double rest = Abs(value - whole);
        bool goesOut = rest > 0.5 || (rest == 0.5 && (mode == MidpointRounding.AwayFromZero || whole % 2 != 0));
        return goesOut && mode != MidpointRounding.ToZero ? whole + (value < 0 ? -1 : 1) : whole;
    }

    public static double Round(double value, int digits, MidpointRounding mode)
    {
        if (digits < 0 || digits > 15)
            throw new ArgumentOutOfRangeException("digits", "Rounding digits must be between 0 and 15, inclusive.");
        double scale = Pow(10, digits);
        return Abs(value) < 1e16 ? Round(value * scale, mode) / scale : value;
    }

    public static decimal Floor(decimal d) => decimal.Floor(d);
    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);
    public static decimal Truncate(decimal d) => decimal.Truncate(d);
    public static decimal Round(decimal d) => decimal.Round(d);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

    public static double Sqrt(double d) => Primitive.RealFunction("sqrt", d, 0);
    public static double Cbrt(double d) => Primitive.RealFunction("cbrt", d, 0);
    public static double Pow(double x, double y) => Primitive.RealFunction("pow", x, y);
    public static double Exp(double d) => Primitive.RealFunction("exp", d, 0);
    public static double Log(double d) => Primitive.RealFunction("log", d, 0);
    public static double Log(double a, double newBase) =>
        newBase == 1 || (a != 1 && (newBase == 0 || double.IsPositiveInfinity(newBase))) ? double.NaN
            : Log(a) / Log(newBase);
    public static double Log2(double x) => Primitive.RealFunction("log2", x, 0);
    public static double Log10(double d) => Primitive.RealFunction("log10", d, 0);
    public static double Sin(double a) => Primitive.RealFunction("sin", a, 0);
    public static double Cos(double d) => Primitive.RealFunction("cos", d, 0);
    public static double Tan(double a) => Primitive.RealFunction("tan", a, 0);
    public static double Asin(double d) => Primitive.RealFunction("asin", d, 0);
    public static double Acos(double d) => Primitive.RealFunction("acos", d, 0);
    public static double Atan(double d) => Primitive.RealFunction("atan", d, 0);
    public static double Atan2(double y, double x) => Primitive.RealFunction("atan2", y, x);
    public static double Sinh(double value) => Primitive.RealFunction("sinh", value, 0);
    public static double Cosh(double value) => Primitive.RealFunction("cosh", value, 0);
    public static double Tanh(double value) => Primitive.RealFunction("tanh", value, 0);

    private static Exception NoMagnitude() =>
        new OverflowException("Negating the minimum value of a twos complement number is invalid.");
    private static Exception Crossed(object min, object max) =>
        new ArgumentException("'" + min + "' cannot be greater than " + max + ".");
}

/// <summary>Which way to round.</summary>
public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }
