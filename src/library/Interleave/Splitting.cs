namespace Interleave;

/// <summary>String.Split. With no separators, it splits at white space.</summary>
internal static class Splitting
{
    public static string[] AsStrings(char[] separators)
    {
        string[] strings = new string[separators == null ? 0 : separators.Length];
        for (int i = 0; i < strings.Length; i++) strings[i] = separators[i].ToString();
        return strings;
    }

    public static string[] Split(string text, string[] separators, int count, StringSplitOptions options)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, "count");
        Items<string> parts = new Items<string>();
        int start = 0;
        for (int at = 0; at < text.Length && count > 1;)
        {
            int width = SeparatorAt(text, at, separators);
            if (width == 0)
            {
                at++;
                continue;
            }
            string part = Part(text, start, at, options);
            if (part != null && parts.Count == count - 1) break;
            if (part != null) parts.Add(part);
            at += width;
            start = at;
        }
        string last = Part(text, start, text.Length, options);
        if (last != null && count > 0) parts.Add(last);
        return parts.ToArray();
    }

    // Null if it is left out.
    private static string Part(string text, int start, int end, StringSplitOptions options)
    {
        string part = Primitive.StringSlice(text, start, end - start);
        if ((options & StringSplitOptions.TrimEntries) != 0) part = part.Trim();
        return part.Length == 0 && (options & StringSplitOptions.RemoveEmptyEntries) != 0 ? null : part;
    }

    private static int SeparatorAt(string text, int at, string[] separators)
    {
        if (separators == null || separators.Length == 0) return char.IsWhiteSpace(text[at]) ? 1 : 0;
        foreach (string separator in separators)
            if (!string.IsNullOrEmpty(separator) && text.HasAt(at, separator)) return separator.Length;
        return 0;
    }
}
