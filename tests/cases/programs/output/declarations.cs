using Outer.Inner;
using Scores = System.Collections.Generic.Dictionary<string, (int Low, int High)>;
using static Outer.Tools;

Console.WriteLine(new Scores { ["a"] = (1, 2) }["a"].High + Twice(4) + new Tool().Size);
Console.WriteLine($"{new Derived().Make()} {new Thing().Name} {(global::Outer.Inner.Thing.Where())}");
new Parts().Run();
Console.WriteLine($"{new[] { 1, 2, 3 }.Second()} {"ab".Repeat(2)} {File.ReadAllText("x")}");

var counter = new Counter(5, new Tally(), "unused");
counter.Add();
counter.Add();
Console.WriteLine(counter);
Console.WriteLine($"{new Lazily().Text} {new Lazily { Level = -4 }.Level}");

namespace Outer
{
    static class Tools
    {
        public class Tool { public int Size = 100; }
        public static int Twice(int x) => 2 * x;
    }

    class Marker { public override string ToString() => "outer marker"; }

    namespace Inner
    {
        class Thing
        {
            public string Name => nameof(Outer.Inner);
            public static string Where() => new Marker().ToString();
        }
    }
}

class Base<T>
{
    protected class Node<U> { public override string ToString() => typeof(T).Name + typeof(U).Name; }
}

class Derived : Base<int>
{
    public object Make() => new Node<string>();
}

partial class Parts
{
    partial void Absent(int x);
    partial void Present(int x = 3);
    public partial int Size { get; }

    public void Run()
    {
        int calls = 0;
        Absent(++calls);
        Present();
        Console.WriteLine($"{calls} {Size}");
    }
}

partial class Parts
{
    partial void Present(int x) => Console.WriteLine($"present {x}");
    public partial int Size => 8;
}

static class Extras
{
    extension<T>(T[] items)
    {
        public T Second() => items[1];
    }

    extension(string text)
    {
        public string Repeat(int count) => count == 0 ? "" : text + text.Repeat(count - 1);
    }
}

static class File
{
    public static string ReadAllText(string path) => "contents of " + path;
    public static Stream Unreached(DateTime time, Span<byte> bytes) => new MemoryStream();
}

struct Tally
{
    public int Count;
    public void Bump() => Count++;
}

class Counter(int start, Tally tally, string note)
{
    readonly int length = note.Length;

    public void Add()
    {
        start++;
        tally.Bump();
    }

    public override string ToString() => $"{start} {tally.Count} {length}";
}

class Lazily
{
    public string Text => field ??= "made";
    public int Level { get; set => field = Math.Abs(value); }
}
