IEnumerable<int> e = new Mine();
Console.WriteLine(e.Count());
Console.WriteLine(new Two() is IFormattable);
Console.WriteLine((object) new Two() is IFormattable);

class Mine : IGrouping<int, int>
{
    public int Key => 1;

    public IEnumerator<int> GetEnumerator()
    {
        yield return 1;
    }

    System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => GetEnumerator();
}

class Two : ISpanFormattable
{
    public string ToString(string? f, IFormatProvider? p) => "f";

    public bool TryFormat(Span<char> d, out int n, ReadOnlySpan<char> f, IFormatProvider? p)
    {
        n = 0;
        return false;
    }
}
