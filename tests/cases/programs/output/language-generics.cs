interface IShape { double Area { get; } string Name => "shape"; }
interface IZero<T> where T : IZero<T> { static abstract T Zero { get; } static abstract T operator +(T a, T b); }
interface IBump { void Bump(); int Count { get; } }
interface ISource<out T> { T Get(); }
interface ISink<in T> { string Put(T item); }

struct Square(double side) : IShape { public double Area => side * side; }
class Circle : IShape { public double Area => 3; string IShape.Name => "circle"; }
struct Tally : IBump { public int Count { get; private set; } public void Bump() => Count++; }
class Clicker : IBump { public int Count { get; private set; } = 10; public void Bump() => Count++; }
readonly record struct Cents(int Value) : IZero<Cents>
{
    public static Cents Zero => new(0);
    public static Cents operator +(Cents a, Cents b) => new(a.Value + b.Value);
}
class Source<T>(T value) : ISource<T> { public T Get() => value; }
class Sink : ISink<object> { public string Put(object item) => "put " + item; }
class Counter<T> { public static int Uses; public class Inner<U> { public (T, U) Pair; } }
class Visitor { public virtual string Visit<T>(T item) => "base " + typeof(T).Name; }
class LoudVisitor : Visitor { public override string Visit<T>(T item) => base.Visit(item).ToUpper() + item; }
class Tree<T> where T : IComparable<T>
{
    class Node { public T Value; public Node Left, Right; }
    Node root;
    public void Add(T value)
    {
        ref Node at = ref root;
        while (at != null) at = ref value.CompareTo(at.Value) < 0 ? ref at.Left : ref at.Right;
        at = new Node { Value = value };
    }
    public string Walk() => Walk(root);
    static string Walk(Node node) => node is null ? "" : Walk(node.Left) + node.Value + " " + Walk(node.Right);
}

static class Program
{
    static string Show<T>(T shape) where T : IShape => shape.Name + shape.Area;
    static T Sum<T>(params T[] items) where T : IZero<T> { T sum = T.Zero; foreach (T item in items) sum += item; return sum; }
    static int Twice<T>() where T : IBump, new() { var made = new T(); made.Bump(); made.Bump(); return made.Count; }
    static void Swap<T>(ref T a, ref T b) => (a, b) = (b, a);
    static string Kind<T>(T value) => value switch { null => "null", int n => "int " + n, string s => s, IShape => "shape", _ => "other" };
    static T As<T>(object value) => (T)value;
    static T? First<T>(T[] items) where T : struct => items.Length > 0 ? items[0] : null;
    static bool IsDefault<T>(T value) => EqualityComparer<T>.Default.Equals(value, default);

    static void Main()
    {
        Console.WriteLine(Show(new Square(2)) + " " + Show(new Circle()) + " " + Show<IShape>(new Square(3)));
        Console.WriteLine(Sum(new Cents(1), new Cents(41)));
        Console.WriteLine(Twice<Tally>() + " " + Twice<Clicker>());
        (long, string) x = (1, "a"), y = (2, "b");
        Swap(ref x, ref y);
        Console.WriteLine(x + " " + y);
        Console.WriteLine(string.Join(",", Kind(1), Kind<int?>(null), Kind<int?>(2), Kind("s"), Kind(new Square()), Kind<object>(3), Kind(1.5)));
        Console.WriteLine(As<int>(4) + " " + As<int?>(null).HasValue + " " + As<int?>(5) + " " + As<string>("t"));
        try { As<long>(4); } catch (InvalidCastException) { Console.WriteLine("no long"); }
        try { As<int>(null); } catch (NullReferenceException) { Console.WriteLine("no int"); }
        Console.WriteLine(First(new int[0]) + "|" + First(['c']) + "|" + IsDefault(0) + IsDefault("") + IsDefault(new Cents()));
        ISource<object> source = new Source<string>("variant");
        ISink<string> sink = new Sink();
        Func<string, object> widened = (Func<object, string>)(o => o + "!");
        Console.WriteLine(sink.Put((string)source.Get()) + widened("w") + (source is ISource<string>) + ((object)new Source<int>(1) is ISource<object>));
        Counter<int>.Uses += 2;
        Counter<string>.Uses++;
        Console.WriteLine(Counter<int>.Uses + " " + Counter<string>.Uses + " " + new Counter<int>.Inner<bool>().Pair);
        Visitor visitor = new LoudVisitor();
        Console.WriteLine(visitor.Visit(1) + " " + visitor.Visit("s"));
        var tree = new Tree<string>();
        foreach (var word in "the quick brown fox".Split(' ')) tree.Add(word);
        Console.WriteLine(tree.Walk());
    }
}
