namespace System;

/// <summary>Conversions that round to even, parse text, and throw if the result does not fit.</summary>
public static class Convert
{
    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(long value) => value != 0;
    public static bool ToBoolean(ulong value) => value != 0;
    public static bool ToBoolean(double value) => value != 0;
    public static bool ToBoolean(decimal value) => value != 0m;
    public static bool ToBoolean(string value) => value != null && bool.Parse(value);
    public static bool ToBoolean(object value) => value is string text ? ToBoolean(text) : ToDouble(value) != 0;

    public static char ToChar(long value) => (char)Fit(value, 0, char.MaxValue, "a character");
    public static char ToChar(string value) => char.Parse(value);
    public static char ToChar(object value) => value is string text ? ToChar(text) : ToChar(ToInt64(value));

    public static sbyte ToSByte(bool value) => ToSByte(value ? 1L : 0L);
    public static sbyte ToSByte(long value) =>
        (sbyte)Fit(value, sbyte.MinValue, (ulong)sbyte.MaxValue, "a signed byte");
    public static sbyte ToSByte(ulong value) =>
        value <= (ulong)sbyte.MaxValue ? (sbyte)value : throw Integers.TooLarge("a signed byte");
    public static sbyte ToSByte(double value) => ToSByte((long)Rounded(value));
    public static sbyte ToSByte(decimal value) => (sbyte)decimal.Round(value);
    public static sbyte ToSByte(string value) => value == null ? (sbyte)0 : sbyte.Parse(value);
    public static sbyte ToSByte(object value) =>
        value is string text ? ToSByte(text) : value is double real ? ToSByte(real) : ToSByte(ToDecimal(value));

    public static byte ToByte(bool value) => ToByte(value ? 1L : 0L);
    public static byte ToByte(long value) => (byte)Fit(value, 0, byte.MaxValue, "an unsigned byte");
    public static byte ToByte(ulong value) =>
        value <= (ulong)byte.MaxValue ? (byte)value : throw Integers.TooLarge("an unsigned byte");
    public static byte ToByte(double value) => ToByte((long)Rounded(value));
    public static byte ToByte(decimal value) => (byte)decimal.Round(value);
    public static byte ToByte(string value) => value == null ? (byte)0 : byte.Parse(value);
    public static byte ToByte(object value) =>
        value is string text ? ToByte(text) : value is double real ? ToByte(real) : ToByte(ToDecimal(value));
    public static byte ToByte(string value, int fromBase) =>
        fromBase == 10 ? ToByte(value) : (byte)InBase(value, fromBase, 8, "an unsigned byte");

    public static short ToInt16(bool value) => ToInt16(value ? 1L : 0L);
    public static short ToInt16(long value) => (short)Fit(value, short.MinValue, (ulong)short.MaxValue, "an Int16");
    public static short ToInt16(ulong value) =>
        value <= (ulong)short.MaxValue ? (short)value : throw Integers.TooLarge("an Int16");
    public static short ToInt16(double value) => ToInt16((long)Rounded(value));
    public static short ToInt16(decimal value) => (short)decimal.Round(value);
    public static short ToInt16(string value) => value == null ? (short)0 : short.Parse(value);
    public static short ToInt16(object value) =>
        value is string text ? ToInt16(text) : value is double real ? ToInt16(real) : ToInt16(ToDecimal(value));

    public static ushort ToUInt16(bool value) => ToUInt16(value ? 1L : 0L);
    public static ushort ToUInt16(long value) => (ushort)Fit(value, 0, ushort.MaxValue, "a UInt16");
    public static ushort ToUInt16(ulong value) =>
        value <= (ulong)ushort.MaxValue ? (ushort)value : throw Integers.TooLarge("a UInt16");
    public static ushort ToUInt16(double value) => ToUInt16((long)Rounded(value));
    public static ushort ToUInt16(decimal value) => (ushort)decimal.Round(value);
    public static ushort ToUInt16(string value) => value == null ? (ushort)0 : ushort.Parse(value);
    public static ushort ToUInt16(object value) =>
        value is string text ? ToUInt16(text) : value is double real ? ToUInt16(real) : ToUInt16(ToDecimal(value));

    public static int ToInt32(bool value) => ToInt32(value ? 1L : 0L);
    public static int ToInt32(long value) => (int)Fit(value, int.MinValue, (ulong)int.MaxValue, "an Int32");
    public static int ToInt32(ulong value) =>
        value <= (ulong)int.MaxValue ? (int)value : throw Integers.TooLarge("an Int32");
    public static int ToInt32(double value) => ToInt32((long)Rounded(value));
    public static int ToInt32(decimal value) => (int)decimal.Round(value);
    public static int ToInt32(string value) => value == null ? (int)0 : int.Parse(value);
    public static int ToInt32(object value) =>
        value is string text ? ToInt32(text) : value is double real ? ToInt32(real) : ToInt32(ToDecimal(value));
    public static int ToInt32(string value, int fromBase) =>
        fromBase == 10 ? ToInt32(value) : (int)InBase(value, fromBase, 32, "an Int32");

    public static uint ToUInt32(bool value) => ToUInt32(value ? 1L : 0L);
    public static uint ToUInt32(long value) => (uint)Fit(value, 0, uint.MaxValue, "a UInt32");
    public static uint ToUInt32(ulong value) =>
        value <= (ulong)uint.MaxValue ? (uint)value : throw Integers.TooLarge("a UInt32");
    public static uint ToUInt32(double value) => ToUInt32((long)Rounded(value));
    public static uint ToUInt32(decimal value) => (uint)decimal.Round(value);
    public static uint ToUInt32(string value) => value == null ? (uint)0 : uint.Parse(value);
    public static uint ToUInt32(object value) =>
        value is string text ? ToUInt32(text) : value is double real ? ToUInt32(real) : ToUInt32(ToDecimal(value));
    public static uint ToUInt32(string value, int fromBase) =>
        fromBase == 10 ? ToUInt32(value) : (uint)InBase(value, fromBase, 32, "a UInt32");

    public static long ToInt64(bool value) => ToInt64(value ? 1L : 0L);
    public static long ToInt64(long value) => (long)Fit(value, long.MinValue, (ulong)long.MaxValue, "an Int64");
    public static long ToInt64(ulong value) =>
        value <= (ulong)long.MaxValue ? (long)value : throw Integers.TooLarge("an Int64");
    public static long ToInt64(double value) => checked((long)Math.Round(value));
    public static long ToInt64(decimal value) => (long)decimal.Round(value);
    public static long ToInt64(string value) => value == null ? (long)0 : long.Parse(value);
    public static long ToInt64(object value) =>
        value is string text ? ToInt64(text) : value is double real ? ToInt64(real) : ToInt64(ToDecimal(value));
    public static long ToInt64(string value, int fromBase) =>
        fromBase == 10 ? ToInt64(value) : (long)InBase(value, fromBase, 64, "an Int64");

    public static ulong ToUInt64(bool value) => ToUInt64(value ? 1L : 0L);
    public static ulong ToUInt64(long value) => (ulong)Fit(value, 0, ulong.MaxValue, "a UInt64");
    public static ulong ToUInt64(ulong value) =>
        value <= (ulong)ulong.MaxValue ? (ulong)value : throw Integers.TooLarge("a UInt64");
    public static ulong ToUInt64(double value) => checked((ulong)Math.Round(value));
    public static ulong ToUInt64(decimal value) => (ulong)decimal.Round(value);
    public static ulong ToUInt64(string value) => value == null ? (ulong)0 : ulong.Parse(value);
    public static ulong ToUInt64(object value) =>
        value is string text ? ToUInt64(text) : value is double real ? ToUInt64(real) : ToUInt64(ToDecimal(value));

    public static float ToSingle(bool value) => value ? 1 : 0;
    public static float ToSingle(long value) => value;
    public static float ToSingle(ulong value) => value;
    public static float ToSingle(double value) => (float)value;
    public static float ToSingle(decimal value) => (float)value;
    public static float ToSingle(string value) => value == null ? 0 : float.Parse(value);
    public static float ToSingle(string value, IFormatProvider provider) => ToSingle(value);
    public static float ToSingle(object value) => (float)ToDouble(value);

    public static double ToDouble(bool value) => value ? 1 : 0;
    public static double ToDouble(long value) => value;
    public static double ToDouble(ulong value) => value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(decimal value) => (double)value;
    public static double ToDouble(string value) => value == null ? 0 : double.Parse(value);
    public static double ToDouble(string value, IFormatProvider provider) => ToDouble(value);
    public static double ToDouble(object value) =>
        value is string text ? ToDouble(text) : value is double real ? real : value is float single ? single
            : (double)ToDecimal(value);

    public static decimal ToDecimal(bool value) => value ? 1m : 0m;
    public static decimal ToDecimal(long value) => value;
    public static decimal ToDecimal(ulong value) => value;
    public static decimal ToDecimal(float value) => (decimal)value;
    public static decimal ToDecimal(double value) => (decimal)value;
    public static decimal ToDecimal(decimal value) => value;
    public static decimal ToDecimal(string value) => value == null ? 0m : decimal.Parse(value);

    public static decimal ToDecimal(object value)
    {
        if (value == null) return 0m;
        if (Numbers.TryInteger(value, out decimal whole)) return whole;
        if (value is decimal number) return number;
        if (value is double real) return (decimal)real;
        if (value is float single) return (decimal)single;
        if (value is bool truth) return ToDecimal(truth);
        if (value is char character) return character;
        if (value is string text) return decimal.Parse(text);
        if (value is Enum named) return named.IsSigned ? (decimal)named.Bits : (decimal)(ulong)named.Bits;
        throw new InvalidCastException(
            "Unable to cast object of type '" + value.GetType() + "' to type 'System.IConvertible'.");
    }

    public static string ToString(string value) => value;
    public static string ToString(object value) => Interleave.Text.Of<object>(value);
    public static string ToString(object value, IFormatProvider provider) => ToString(value);
    /// <summary>In base 2, 8, 10 or 16. Only base 10 has a sign.</summary>
    public static string ToString(int value, int toBase) =>
        Radix(toBase) == 10 ? value.ToString() : Integers.InBase((uint)value, (uint)toBase, false);
    public static string ToString(long value, int toBase) =>
        Radix(toBase) == 10 ? value.ToString() : Integers.InBase((ulong)value, (uint)toBase, false);
    public static string ToString(short value, int toBase) =>
        ToString(toBase == 10 ? (int)value : (int)(ushort)value, toBase);

    private static long Fit(long value, long min, ulong max, string type) =>
        value < min || (value > 0 && (ulong)value > max) ? throw Integers.TooLarge(type) : value;
    private static double Rounded(double value) => double.IsNaN(value) ? double.MaxValue : Math.Round(value);
    private static int Radix(int radix) =>
        radix == 2 || radix == 8 || radix == 10 || radix == 16 ? radix : throw new ArgumentException("Invalid Base.");

    private static ulong InBase(string text, int radix, int width, string type)
    {
        ulong most = Integers.Truncate(-1, width);
        ulong value = 0;
        if (Radix(radix) == 16 && text != null && text.StartsWith("0x", StringComparison.OrdinalIgnoreCase))
            text = text.Substring(2);
        if (text == "") throw new FormatException("Could not find any recognizable digits.");
        for (int i = 0; text != null && i < text.Length; i++)
        {
            int digit = "0123456789abcdef".IndexOf(char.ToLowerInvariant(text[i]));
            if (digit < 0 || digit >= radix)
                throw new FormatException(i == 0 ? "Could not find any recognizable digits."
                    : "Additional non-parsable characters are at the end of the string.");
            if (value > (most - (ulong)digit) / (ulong)radix) throw Integers.TooLarge(type);
            value = value * (ulong)radix + (ulong)digit;
        }
        return value;
    }
}
