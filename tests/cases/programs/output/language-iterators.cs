using System.Collections;

class Ring<T>(params T[] items) : IEnumerable<T>
{
    readonly List<T> more = [.. items];
    public void Add(T item) => more.Add(item);
    public IEnumerator<T> GetEnumerator() { foreach (var item in more) yield return item; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public IEnumerable<(T, T)> Pairs { get { for (int i = 1; i < more.Count; i++) yield return (more[i - 1], more[i]); } }
}

struct Span2(int from, int to)
{
    int from = from;
    public IEnumerable<int> Values() { while (from < to) yield return from++; }
}

static class Program
{
    static IEnumerable<int> Guarded()
    {
        Console.Write("start ");
        try
        {
            try { yield return 1; yield return 2; }
            finally { Console.Write("inner "); }
            yield break;
        }
        finally { Console.Write("outer "); }
    }

    static IEnumerable<string> Tree(int depth, string path)
    {
        if (depth == 0) { yield return path; yield break; }
        foreach (char side in "lr")
            foreach (var leaf in Tree(depth - 1, path + side)) yield return leaf;
    }

    static IEnumerable Untyped() { yield return 1; yield return "two"; throw new InvalidOperationException("spent"); }
    static IEnumerable<Func<int>> Makers() { for (int i = 0; i < 2; i++) { int j = i; yield return () => i + j; } }

    static void Main()
    {
        var guarded = Guarded();
        Console.Write("made ");
        Console.WriteLine(guarded.First() + " " + guarded.Count());
        using (var unstarted = guarded.GetEnumerator()) { }
        Console.WriteLine(string.Join(" ", Tree(2, "")));
        var ring = new Ring<int>(1) { 2, 3 };
        Console.WriteLine(string.Join("", ring.Pairs) + ring.Sum());
        foreach (int item in (IEnumerable)ring) Console.Write(item);
        var span = new Span2(1, 4);
        Console.WriteLine(" " + span.Values().Sum() + span.Values().Sum());
        var walker = Untyped().GetEnumerator();
        try { while (walker.MoveNext()) Console.Write(walker.Current); }
        catch (InvalidOperationException e) { Console.WriteLine(" " + e.Message + walker.MoveNext()); }
        Console.WriteLine(string.Join(",", Makers().ToList().Select(make => make())));
    }
}
