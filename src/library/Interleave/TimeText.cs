namespace Interleave;

/// <summary>The text of a TimeSpan.</summary>
internal static class TimeText
{
    public static string Constant(TimeSpan time)
    {
        string fraction = Fraction(time);
        return Sign(time) + (time.Days != 0 ? Padded(time.Days, 1) + "." : "") + Clock(time, 2)
            + (fraction == "0000000" ? "" : "." + fraction);
    }

    public static string Format(TimeSpan time, string format)
    {
        if (string.IsNullOrEmpty(format) || format == "c" || format == "t" || format == "T") return Constant(time);
        if (format == "G") return Sign(time) + Padded(time.Days, 1) + ":" + Clock(time, 2) + "." + Fraction(time);
        if (format == "g")
            return Sign(time) + (time.Days != 0 ? Padded(time.Days, 1) + ":" : "") + Clock(time, 1)
                + Digits.AfterPoint(Fraction(time).TrimEnd('0'));
        if (format.Length == 1) throw Malformed();
        string text = "";
        for (int at = 0; at < format.Length;)
        {
            char c = format[at++];
            if (c == '\\' && at < format.Length) text += format[at++];
            else if (c == '\'' || c == '"')
            {
                int end = format.IndexOf(c, at);
                if (end < 0) throw Malformed();
                text += format.Substring(at, end - at);
                at = end + 1;
            }
            else if (c != '%')
            {
                int width = 1;
                for (; at < format.Length && format[at] == c; at++) width++;
                text += Part(time, c, width);
            }
        }
        return text;
    }

    private static string Part(TimeSpan time, char letter, int width)
    {
        if (letter == 'd' && width <= 8) return Padded(time.Days, width);
        if (letter == 'h' && width <= 2) return Padded(time.Hours, width);
        if (letter == 'm' && width <= 2) return Padded(time.Minutes, width);
        if (letter == 's' && width <= 2) return Padded(time.Seconds, width);
        if (letter == 'f' && width <= 7) return Fraction(time).Substring(0, width);
        if (letter == 'F' && width <= 7) return Fraction(time).Substring(0, width).TrimEnd('0');
        throw Malformed();
    }

    private static string Sign(TimeSpan time) => time.Ticks < 0 ? "-" : "";
    private static string Clock(TimeSpan time, int hourWidth) =>
        Padded(time.Hours, hourWidth) + ":" + Padded(time.Minutes, 2) + ":" + Padded(time.Seconds, 2);
    private static string Fraction(TimeSpan time) => Padded((int)(time.Ticks % TimeSpan.TicksPerSecond), 7);
    private static string Padded(int part, int width) => Digits.Exponent(part < 0 ? -part : part, width, false);
    private static Exception Malformed() => new FormatException("Input string was not in a correct format.");
}
