namespace Interleave;

/// <summary>The standard numeric formats, such as "F2", in the invariant culture.</summary>
internal static class NumberFormat
{
    public const char Custom = '\0';

    /// <summary>The letter of a standard format, or Custom. The precision is -1 if there is none.</summary>
    public static char Read(string format, out int precision)
    {
        precision = -1;
        if (string.IsNullOrEmpty(format)) return 'G';
        if (!char.IsAsciiLetter(format[0])) return Custom;
        for (int i = 1; i < format.Length; i++)
        {
            if (!char.IsAsciiDigit(format[i])) return Custom;
            if (precision >= 100000000) throw new FormatException("Precision cannot be larger than 999,999,999.");
            precision = (precision < 0 ? 0 : precision * 10) + (format[i] - '0');
        }
        return format[0];
    }

    public static string Apply(Digits number, string format)
    {
        char letter = Read(format, out int precision);
        int places = precision < 0 ? 2 : precision;
        switch (letter)
        {
            case Custom:
                return CustomFormat.Apply(number, format);
            case 'F':
            case 'f':
            case 'N':
            case 'n':
                string plain = Fixed(number, places, letter == 'N' || letter == 'n');
                return number.Sign + plain;
            case 'P':
            case 'p':
                number.Shift(2);
                string percent = Fixed(number, places, true);
                return number.Sign + percent + " %";
            case 'C':
            case 'c':
                string money = "\u00a4" + Fixed(number, places, true);
                return number.IsNegative ? "(" + money + ")" : money;
            case 'E':
            case 'e':
                int count = precision < 0 ? 7 : precision + 1;
                number.Round(count);
                return number.Sign + number.Between(0, 1) + Digits.AfterPoint(number.Between(1, count)) + letter
                    + Digits.Exponent(number.IsZero ? 0 : number.Point - 1, 3, true);
            case 'G':
            case 'g':
            case 'R':
            case 'r':
                if (precision < 1) precision = 29;
                number.Round(precision);
                return number.General(precision, letter < 'a' ? "E" : "e");
            default:
                throw new FormatException("Format specifier was invalid.");
        }
    }

    private static string Fixed(Digits number, int places, bool hasGroups)
    {
        number.Round(number.Point + places);
        string text = number.Point > 0 ? number.Whole : "0";
        for (int at = text.Length - 3; hasGroups && at > 0; at -= 3)
            text = Primitive.StringSlice(text, 0, at) + "," + Primitive.StringSlice(text, at, text.Length - at);
        return text + Digits.AfterPoint(number.Between(number.Point, number.Point + places));
    }
}
