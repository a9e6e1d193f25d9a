namespace Interleave;

/// <summary>The invariant culture's order of ASCII text: by letters first, and then lower case before upper.</summary>
internal static class Collation
{
    private const string BeforeLetters = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789";

    /// <summary>In upper case, if the comparison ignores case.</summary>
    public static string Fold(string text, StringComparison comparison) =>
        text != null && ((int)comparison & 1) != 0 ? text.ToUpperInvariant() : text;

    public static int Compare(string first, string second)
    {
        if (first == null || second == null) return first != null ? 1 : second != null ? -1 : 0;
        int byCase = 0;
        for (int i = 0; i < first.Length && i < second.Length; i++)
        {
            if (first[i] == second[i]) continue;
            int byLetter = Weight(first[i]) - Weight(second[i]);
            if (byLetter != 0) return byLetter < 0 ? -1 : 1;
            if (byCase == 0) byCase = first[i] > second[i] ? -1 : 1;
        }
        return first.Length == second.Length ? byCase : first.Length < second.Length ? -1 : 1;
    }

    private static int Weight(char c)
    {
        if (char.IsAsciiLetter(c)) return c | 32;
        int weight = BeforeLetters.IndexOf(c);
        if (weight < 0)
            Primitive.Cut("a culture's order of characters beyond ASCII is not known; StringComparer.Ordinal has one");
        return weight;
    }
}
