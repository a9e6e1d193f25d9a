namespace System;

/// <summary>An order and an equality of strings.</summary>
public abstract class StringComparer : IComparer<string>, IEqualityComparer<string>
{
    public static StringComparer Ordinal => ComparerOfStrings.Ordinal;
    public static StringComparer OrdinalIgnoreCase => ComparerOfStrings.OrdinalIgnoreCase;
    public static StringComparer InvariantCulture => ComparerOfStrings.Culture;
    public static StringComparer InvariantCultureIgnoreCase => ComparerOfStrings.CultureIgnoreCase;
    public static StringComparer CurrentCulture => ComparerOfStrings.Culture;
    public static StringComparer CurrentCultureIgnoreCase => ComparerOfStrings.CultureIgnoreCase;

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);
}

internal sealed class ComparerOfStrings : StringComparer
{
    public static new readonly StringComparer Ordinal = new ComparerOfStrings(StringComparison.Ordinal);
    public static new readonly StringComparer OrdinalIgnoreCase = new ComparerOfStrings(
        StringComparison.OrdinalIgnoreCase);
    public static readonly StringComparer Culture = new ComparerOfStrings(StringComparison.InvariantCulture);
    public static readonly StringComparer CultureIgnoreCase = new ComparerOfStrings(
        StringComparison.InvariantCultureIgnoreCase);

    private readonly StringComparison comparison;

    private ComparerOfStrings(StringComparison comparison) { this.comparison = comparison; }

    public override int Compare(string x, string y) => string.Compare(x, y, comparison);
    public override bool Equals(string x, string y) => string.Equals(x, y, comparison);
    public override int GetHashCode(string obj) =>
        Collation.Fold(obj ?? throw new ArgumentNullException("obj"), comparison).Hash();
}
