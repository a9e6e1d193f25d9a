namespace Interleave;

/// <summary>The text of doubles and floats.</summary>
internal static class Reals
{
    /// <summary>The shortest text that reads back as the value.</summary>
    public static string ToText(double value, bool isSingle)
    {
        if (!double.IsFinite(value)) return double.IsNaN(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity";
        return DigitsOf(value, -1, isSingle).General(isSingle ? 9 : 17, "E");
    }

    public static string Format(double value, bool isSingle, string format)
    {
        if (!double.IsFinite(value)) return ToText(value, isSingle);
        char letter = NumberFormat.Read(format, out int precision);
        char kind = (char)(letter & ~32);
        if (kind == 'R' || (kind == 'G' && precision < 1))
            return letter == kind ? ToText(value, isSingle) : ToText(value, isSingle).Replace('E', 'e');
        if (letter == NumberFormat.Custom)
            return CustomFormat.Apply(DigitsOf(value, isSingle ? 6 : 14, isSingle), format);
        if (kind == 'E' || kind == 'G')
            return NumberFormat.Apply(
                DigitsOf(value, kind == 'G' ? precision - 1 : precision < 0 ? 6 : precision, isSingle), format);
        int places = (precision < 0 ? 2 : precision) + (kind == 'P' ? 2 : 0);
        return NumberFormat.Apply(
            Read(double.IsNegative(value), Primitive.RealText(Math.Abs(value), 'f', places, isSingle)), format);
    }

    /// <summary>With that many digits after the first, or for -1 the fewest that read back.</summary>
    public static Digits DigitsOf(double value, int precision, bool isSingle) =>
        Read(double.IsNegative(value), Primitive.RealText(Math.Abs(value), 'e', precision, isSingle));

    public static double Parse(string text, bool isSingle)
    {
        Check.NotNull(text, "s");
        if (TryParse(text, isSingle, out double value)) return value;
        throw Integers.Malformed(text);
    }

    public static bool TryParse(string text, bool isSingle, out double value)
    {
        value = 0;
        if (text == null) return false;
        string magnitude = WithoutSign(text, out bool isNegative).ToLowerInvariant();
        if (magnitude == "nan") value = double.NaN;
        else if (magnitude == "infinity") value = double.PositiveInfinity;
        else if (IsNumeral(magnitude, true)) value = Primitive.RealOf(magnitude.Replace(",", ""), isSingle);
        else return false;
        if (isNegative) value = -value;
        return true;
    }

    public static string WithoutSign(string text, out bool isNegative)
    {
        text = text.Trim();
        isNegative = text.StartsWith('-');
        return isNegative || text.StartsWith('+') ? text.Substring(1) : text;
    }

    /// <summary>Whether it is digits, which commas may group, with an optional point.</summary>
    public static bool IsNumeral(string text, bool allowsExponent)
    {
        int at = 0;
        while (at < text.Length && (char.IsAsciiDigit(text[at]) || (at > 0 && text[at] == ','))) at++;
        if (text.HasAt(at, ".")) at = AfterDigits(text, at + 1);
        if (at == 0 || (at == 1 && text[0] == '.')) return false;
        if (!allowsExponent || !text.HasAt(at, "e")) return at == text.Length;
        at += text.HasAt(at, "e+") || text.HasAt(at, "e-") ? 2 : 1;
        return at < text.Length && AfterDigits(text, at) == text.Length;
    }

    private static int AfterDigits(string text, int at)
    {
        while (at < text.Length && char.IsAsciiDigit(text[at])) at++;
        return at;
    }

    // Of text as C prints it.
    private static Digits Read(bool isNegative, string text)
    {
        int point = AfterDigits(text, 0);
        int end = point < text.Length && text[point] == '.' ? AfterDigits(text, point + 1) : point;
        string figures = Primitive.StringSlice(text, 0, point)
            + (end > point ? Primitive.StringSlice(text, point + 1, end - point - 1) : "");
        int exponent = 0;
        for (int i = end + 1; i < text.Length; i++)
            if (char.IsAsciiDigit(text[i])) exponent = exponent * 10 + (text[i] - '0');
        return new Digits(
            isNegative, figures, point + (end + 1 < text.Length && text[end + 1] == '-' ? -exponent : exponent), true);
    }
}
