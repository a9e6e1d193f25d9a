namespace Interleave;

/// <summary>Values as text, for concatenation, interpolation and composite formats.</summary>
internal static class Text
{
    public static string Of<T>(T value) => value == null ? "" : value.ToString() ?? "";

    public static string Format<T>(T value, int alignment, string format)
    {
        object boxed = value;
        string text = boxed is IFormattable formattable ? formattable.ToString(format, null) ?? "" : Of<object>(boxed);
        return alignment < 0 ? text.PadRight(-alignment) : text.PadLeft(alignment);
    }

    /// <summary>Fills in holes such as <c>{0,-4:F1}</c>.</summary>
    public static string Compose(string format, object[] arguments)
    {
        Check.NotNull(format, "format");
        Check.NotNull(arguments, "args");
        string text = "";
        int at = 0;
        while (true)
        {
            int start = at;
            while (at < format.Length && format[at] != '{' && format[at] != '}') at++;
            text += Primitive.StringSlice(format, start, at - start);
            if (at == format.Length) return text;
            char brace = format[at++];
            if (Peek(format, at) == brace) text += Primitive.StringSlice(format, at++, 1);
            else if (brace == '}')
                throw Malformed(at, "Unexpected closing brace without a corresponding opening brace.");
            else text += FillHole(format, ref at, arguments);
        }
    }

    private static string FillHole(string format, ref int at, object[] arguments)
    {
        int index = ReadNumber(format, ref at);
        int alignment = 0;
        if (Peek(format, at) == ',')
        {
            at++;
            while (Peek(format, at) == ' ') at++;
            bool isLeft = Peek(format, at) == '-';
            if (isLeft) at++;
            alignment = isLeft ? -ReadNumber(format, ref at) : ReadNumber(format, ref at);
        }
        string specifier = null;
        if (Peek(format, at) == ':')
        {
            int start = ++at;
            while (Peek(format, at) != '}' && format[at] != '{') at++;
            if (at > start) specifier = Primitive.StringSlice(format, start, at - start);
        }
        if (Peek(format, at) != '}') throw Malformed(at, "Format item ends prematurely.");
        at++;
        if (index >= arguments.Length)
            throw new FormatException(
                "Index (zero based) must be greater than or equal to zero and "
                + "less than the size of the argument list.");
        return Format<object>(arguments[index], alignment, specifier);
    }

    private static int ReadNumber(string format, ref int at)
    {
        if (!char.IsAsciiDigit(Peek(format, at))) throw Malformed(at, "Expected an ASCII digit.");
        int number = 0;
        while (char.IsAsciiDigit(Peek(format, at)) && number < 1000000) number = number * 10 + (format[at++] - '0');
        while (Peek(format, at) == ' ') at++;
        return number;
    }

    private static char Peek(string format, int at)
    {
        if (at >= format.Length) throw Malformed(at, "Format item ends prematurely.");
        return format[at];
    }

    private static FormatException Malformed(int at, string cause) =>
        new FormatException(
            "Input string was not in a correct format. Failure to parse near offset " + at + ". " + cause);
}
