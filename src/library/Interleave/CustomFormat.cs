namespace Interleave;

/// <summary>One section of a custom numeric format, such as "#,##0.00".</summary>
internal sealed class CustomFormat
{
    private readonly string pattern;
    private int wholePlaces;
    private int leastWhole;
    private int fractionPlaces;
    private int leastFraction;
    private int shift;
    private bool hasGroups;
    private bool hasExponent;

    private CustomFormat(string pattern)
    {
        this.pattern = pattern;
        bool isPastPoint = false;
        int commas = 0;
        for (int at = 0; at < pattern.Length; at = TokenEnd(pattern, at))
        {
            char c = pattern[at];
            if ((c == '0' || c == '#') && isPastPoint)
            {
                fractionPlaces++;
                if (c == '0') leastFraction = fractionPlaces;
            }
            else if (c == '0' || c == '#')
            {
                wholePlaces++;
                if (c == '0' || leastWhole > 0) leastWhole++;
                if (commas > 0) hasGroups = true;
                commas = 0;
            }
            else if (c == '.') isPastPoint = true;
            else if (c == ',' && !isPastPoint && wholePlaces > 0) commas++;
            else if (c == '%') shift += 2;
            else if (c == '\u2030') shift += 3;
            else if (IsExponent(pattern, at)) hasExponent = true;
        }
        // Commas with no digit between them and the point divide by a thousand each.
        shift -= 3 * commas;
    }

    /// <summary>
    /// The sections are for positive numbers, negative ones and zero. One that is missing is the first.
    /// </summary>
    public static string Apply(Digits number, string format)
    {
        string negative = number.IsNegative && !number.IsZero ? Section(format, 1) : "";
        CustomFormat section = new CustomFormat(negative != "" ? negative : Section(format, 0));
        number.Shift(section.shift);
        number.Round((section.hasExponent ? section.wholePlaces : number.Point) + section.fractionPlaces);
        if (number.IsZero)
        {
            negative = Section(format, 2);
            section = new CustomFormat(negative != "" ? negative : Section(format, 0));
        }
        string text = section.Write(number);
        return negative == "" && text != "" ? number.Sign + text : text;
    }

    private string Write(Digits number)
    {
        int exponent = hasExponent && !number.IsZero ? number.Point - wholePlaces : 0;
        number.Shift(-exponent);
        string whole = number.Whole.PadLeft(leastWhole, '0');
        string fraction = number.Fraction.PadRight(leastFraction, '0');
        string text = "";
        int written = 0;
        int placesLeft = wholePlaces;
        int fractionWritten = -1;
        for (int at = 0; at < pattern.Length; at = TokenEnd(pattern, at))
        {
            char c = pattern[at];
            bool isDigit = c == '0' || c == '#';
            if (fractionWritten < 0 && (isDigit || c == '.'))
            {
                if (isDigit) placesLeft--;
                for (; written < whole.Length - placesLeft; written++)
                {
                    int left = whole.Length - written - 1;
                    text += Primitive.StringSlice(whole, written, 1)
                        + (hasGroups && left > 0 && left % 3 == 0 ? "," : "");
                }
                if (c == '.') fractionWritten = 0;
                if (c == '.' && fraction != "") text += ".";
            }
            else if (isDigit && fractionWritten < fraction.Length)
                text += Primitive.StringSlice(fraction, fractionWritten++, 1);
            else if (!isDigit && c != '.' && c != ',') text += Literal(at, exponent);
        }
        return text;
    }

    private string Literal(int at, int exponent)
    {
        char c = pattern[at];
        string rest = Primitive.StringSlice(pattern, at + 1, TokenEnd(pattern, at) - at - 1);
        if (IsExponent(pattern, at))
            return c.ToString()
                + Digits.Exponent(exponent, rest[0] == '0' ? rest.Length : rest.Length - 1, rest[0] == '+');
        if (c == '\'' || c == '"') return rest.EndsWith(c) ? Primitive.StringSlice(rest, 0, rest.Length - 1) : rest;
        return c == '\\' ? rest : c.ToString();
    }

    private static string Section(string format, int index)
    {
        int start = 0;
        for (int at = 0; at < format.Length; at = TokenEnd(format, at))
        {
            if (format[at] != ';') continue;
            if (index-- == 0) return Primitive.StringSlice(format, start, at - start);
            start = at + 1;
        }
        return index == 0 ? Primitive.StringSlice(format, start, format.Length - start) : "";
    }

    private static bool IsExponent(string format, int at) =>
        (format[at] == 'E' || format[at] == 'e')
            && (format.HasAt(at + 1, "0") || format.HasAt(at + 1, "+0") || format.HasAt(at + 1, "-0"));

    private static int TokenEnd(string format, int at)
    {
        char c = format[at];
        int end = at + 1;
        if (c == '\\') end++;
        else if (c == '\'' || c == '"')
        {
            while (end < format.Length && format[end] != c) end++;
            end++;
        }
        else if (IsExponent(format, at))
        {
            end++;
            while (end < format.Length && format[end] == '0') end++;
        }
        return end < format.Length ? end : format.Length;
    }
}
