O.F(1);
O.F(1u);
O.F((short)1);
O.F(1f);
O.F("s");
O.F('c');
O.F(1, 2);
O.F();
O.F(new[] { 1 });
O.F(1m);
O.F((int?)1);
O.G(() => 1);
O.G(() => 1.5);
O.G(() =>
    {});
O.G(async () => await Task.Yield());
O.H(1);
O.H(1, 2);
O.H(new List<int>());
O.H("s");
new D().M(1);
new D().V(y: 1);
((B) new D()).V();
O.P(null);
O.P(null, null);
O.P(new string[] { "a", "b" });
O.P(new[] { 1, 2 });
O.Q(1, 2, 3);
O.Q([1]);

static class O
{
    static void W(string s) => Console.WriteLine(s);
    public static void F(int x) => W("int");
    public static void F(long x) => W("long");
    public static void F(double x) => W("double");
    public static void F(object? x) => W("object");
    public static void F(string? x) => W("string");
    public static void F(params long[] x) => W("params" + x.Length);
    public static void G(Func<int> f) => W("fi");
    public static void G(Func<double> f) => W("fd");
    public static void G(Action f) => W("a");
    public static void G(Func<Task> f) => W("ft");
    public static void H<T>(T t) => W("T");
    public static void H(int a, int b = 0) => W("optional");
    public static void H<T>(List<T> t) => W("list");
    public static void H(IEnumerable<char> t) => W("chars");
    public static void P(params object?[]? x) => W("p" + x?.Length);
    public static void Q(params IEnumerable<int> x) => W("q" + x.Count());
}

class B
{
    public void M(int x) => Console.WriteLine("B");

    public virtual void V(int x = 1) {}
}

class D : B
{
    public void M(double x) => Console.WriteLine("D");
    public override void V(int y = 2) => Console.WriteLine(y);
}
