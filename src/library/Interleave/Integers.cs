namespace Interleave;

/// <summary>The text of integers of every size.</summary>
internal static class Integers
{
    public static string ToText(long value) =>
        value < 0 ? Primitive.StringConcat("-", Primitive.IntegerText((ulong)(-value)))
            : Primitive.IntegerText((ulong)value);

    public static ulong Truncate(long value, int width) =>
        width == 64 ? (ulong)value : (ulong)value & ((1UL << width) - 1);
    public static string Format(long value, int width, string format) =>
        Format(value < 0, (ulong)(value < 0 ? -value : value), Truncate(value, width), format);
    public static string Format(ulong value, string format) => Format(false, value, value, format);

    public static string InBase(ulong value, uint radix, bool isUpper)
    {
        string digit = Primitive.StringSlice(
            isUpper ? "0123456789ABCDEF" : "0123456789abcdef", (int)(value % radix), 1);
        return value < radix ? digit : InBase(value / radix, radix, isUpper) + digit;
    }

    /// <summary>
    /// The bits of the number, which must be from min to max. The type is named in a message, as "an Int32".
    /// </summary>
    public static long Parse(string text, long min, ulong max, string type)
    {
        Check.NotNull(text, "s");
        if (!Read(text, min, max, out long bits, out bool fits)) throw Malformed(text);
        if (!fits) throw TooLarge(type);
        return bits;
    }

    public static bool TryParse(string text, long min, ulong max, out long bits)
    {
        bits = 0;
        if (text == null || !Read(text, min, max, out long read, out bool fits) || !fits) return false;
        bits = read;
        return true;
    }

    public static Exception Malformed(string text) =>
        new FormatException("The input string '" + text + "' was not in a correct format.");
    public static Exception TooLarge(string type) =>
        new OverflowException("Value was either too large or too small for " + type + ".");

    private static bool Read(string text, long min, ulong max, out long bits, out bool fits)
    {
        text = text.Trim(' ', '\t', '\n', '\v', '\f', '\r');
        bool isNegative = text.StartsWith('-');
        int start = isNegative || text.StartsWith('+') ? 1 : 0;
        ulong limit = isNegative ? (ulong)(-min) : max;
        ulong magnitude = 0;
        bits = 0;
        fits = true;
        for (int i = start; i < text.Length; i++)
        {
            if (!char.IsAsciiDigit(text[i])) return false;
            ulong digit = (ulong)(text[i] - '0');
            if (digit > limit || magnitude > (limit - digit) / 10) fits = false;
            magnitude = magnitude * 10 + digit;
        }
        bits = isNegative ? -(long)magnitude : (long)magnitude;
        return text.Length > start;
    }

    private static string Format(bool isNegative, ulong magnitude, ulong bits, string format)
    {
        string text = Primitive.IntegerText(magnitude);
        char letter = NumberFormat.Read(format, out int precision);
        int width = precision < 0 ? 0 : precision;
        if (letter == 'X' || letter == 'x') return InBase(bits, 16, letter == 'X').PadLeft(width, '0');
        if (letter == 'B' || letter == 'b') return InBase(bits, 2, false).PadLeft(width, '0');
        if (letter == 'D' || letter == 'd' || ((letter == 'G' || letter == 'g') && width == 0))
            return (isNegative ? "-" : "") + text.PadLeft(width, '0');
        return NumberFormat.Apply(new Digits(isNegative, text, text.Length, false), format);
    }
}
