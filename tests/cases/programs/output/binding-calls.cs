// Overloads, inference, arguments and conversions at the edges of C#'s rules.
using System.Runtime.CompilerServices;
using static System.Math;

var log = new List<string>();
int Note(string name, int value) { log.Add(name); return value; }
static string Three(int a, int b = 2, int c = 3) => $"{a}{b}{c}";
Console.WriteLine(Three(c: Note("c", 9), a: Note("a", 7)) + string.Join("", log));
Console.WriteLine(Over.M(1) + Over.M(1u) + Over.M((byte)1) + Over.M(1f) + Over.M('a') + Over.M(null) + Over.M(1m));
Console.WriteLine(Over.P() + Over.P(1) + Over.P(1, 2) + Over.P(new[] { 1 }) + Over.L(1, 2, 3) + Over.L([4]));
Console.WriteLine(Over.F(() => 1) + Over.F(() => 1.5) + Over.F(() => { }) + Over.F(() => throw new Exception()).Length);
Console.WriteLine(new Derived().Pick(1) + ((Base)new Derived()).Pick(1) + new Derived().Named(y: 1, x: 2));
Console.WriteLine(Max(1, 2L) + Abs(-2.5) + Over.Who() + Over.Line() + Over.Expression(1 + 2));
Meters m = 3; double d = (double)m; Meters? n = m; Meters? none = null;
Console.WriteLine($"{d} {(n + n)?.Value} {(n + none) is null} {n == none} {none == null} {(int)m} {-m}");
Meters fromByte = (byte)2; fromByte += 4; fromByte++;
Console.WriteLine(fromByte);
Func<int, int> twice = Over.Twice; Func<string> ext = "abc".Shout; var made = (int x, int y) => x * y; var act = Over.Twice;
Console.WriteLine($"{twice(2)} {ext()} {made(3, 4)} {act(5)} {new Func<int, int>(twice)(1)}");
Func<object> covariant = ext; Action<string> contravariant = (Action<object>)(o => Console.WriteLine(o)); contravariant("v" + covariant());
int counter = 0; counter.Bump(); counter.Bump(); Console.WriteLine(counter);
Console.WriteLine(Over.Sum<Meters>(new Meters(1), new Meters(2)));
Over.Skipped(Note("never", 0)); Console.WriteLine(log.Count);
if (Over.Try(out var found, out _, out int other)) Console.WriteLine(found + other);
T Id<T>(T value) => value;
Func<string, string> id = Id; Console.WriteLine(Id(4) + id("x") + Id<long>(3).GetType().Name);
Delegate any = () => 1; object boxed = (string s) => s.Length; Console.WriteLine(any is Func<int> && boxed is Func<string, int>);
Action a = delegate { Console.Write("a"); }; EventHandler h = delegate { Console.WriteLine("h"); }; a += a; a(); h(null, EventArgs.Empty);
Func<int, int, int> second = (_, _) => 2; Console.WriteLine(second(0, 1));
var shade = new Painted { Shade = Shade.Dark }; Console.WriteLine(shade.Describe() + Painted.Default());

enum Shade { Light, Dark }
class Painted
{
    public Shade Shade { get; set; }
    public string Describe() => Shade == Shade.Dark ? Shade.ToString() : "light";
    public static Shade Default() => Shade.Light;
}
class Base
{
    public virtual string Pick(int x) => "base-int ";
    public virtual string Named(int a, int b) => "";
}
class Derived : Base
{
    public override string Pick(int x) => "override-int ";
    public string Pick(double x) => "derived-double ";
    public override string Named(int x, int y) => $"{x}{y}";
}
interface IAdds<T> where T : IAdds<T> { static abstract T operator +(T a, T b); static abstract T Zero { get; } }
readonly record struct Meters(double Value) : IAdds<Meters>
{
    public static Meters Zero => new(0);
    public static implicit operator Meters(int value) => new(value);
    public static explicit operator double(Meters value) => value.Value;
    public static Meters operator +(Meters a, Meters b) => new(a.Value + b.Value);
    public static Meters operator -(Meters a) => new(-a.Value);
    public static Meters operator ++(Meters a) => new(a.Value + 1);
}
static class Over
{
    public static string M(long x) => "long ";
    public static string M(ulong x) => "ulong ";
    public static string M(double x) => "double ";
    public static string M(object x) => "object ";
    public static string M(string x) => "string ";
    public static string P(params int[] xs) => $"params{xs.Length} ";
    public static string P(int x) => "one ";
    public static string L(params List<int> xs) => $"list{xs.Count} ";
    public static string F(Func<int> f) => "int ";
    public static string F(Func<double> f) => "double ";
    public static string F(Action f) => "action ";
    public static string Who([CallerMemberName] string name = "") => name.Length > 0 ? "named" : "";
    public static int Line([CallerLineNumber] int line = 0) => line;
    public static string Expression(int value, [CallerArgumentExpression(nameof(value))] string text = "") => text;
    public static int Twice(int x) => 2 * x;
    public static string Shout(this string s) => s.ToUpper();
    public static void Bump(this ref int x) => x++;
    public static T Sum<T>(params T[] all) where T : IAdds<T> { var sum = T.Zero; foreach (var one in all) sum += one; return sum; }
    [System.Diagnostics.Conditional("NEVER")] public static void Skipped(int x) => Console.WriteLine("called");
    public static bool Try(out string a, out double b, out int c) { (a, b, c) = ("r", 1, 2); return true; }
}
