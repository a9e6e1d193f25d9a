using static System.Math;

var options = new Options { Name = "  main ", Limits = { 1, 2 }, Inner = { Depth = 3 }, ["a", 1] = "x" };
Console.WriteLine($"[{options.Name}] {options.Retries} {options.Limits.Count} {options.Inner.Depth} {options["a", 1]} {options["b"] ?? "none"}");
options.Level = 99;
options.Level -= 3;
Console.WriteLine(options.Level + " " + Options.Made++ + " " + Options.Made);

Vector v = (1, 2);
v += new Vector(2, 2);
v++;
Console.WriteLine($"{-v} {v * 2} {(double)v:F2} {v == (4, 5)} {v != v} {(v ? "some" : "zero")} {default(Vector) || v} {v && default(Vector)}");
var (x, y) = v;
Console.WriteLine(x + y);

Console.WriteLine(Calls.Join(b: Calls.Say("b"), a: Calls.Say("a")));
Console.WriteLine(Calls.Join("a", c: 5) + " " + Calls.Count() + Calls.Count(1) + Calls.Count(1, 2, 3) + Calls.Count(null) + Calls.Listed("p", "q"));
Console.WriteLine("abc".Twice().Twice(separator: '-') + " " + ((string)null).OrEmpty().Length + " " + 5.Clamp(3));
Func<string> bound = "ext".OrEmpty;
Console.WriteLine(bound() + " " + Calls.Who());
int counter = 1;
counter.Bump();
Console.WriteLine(counter);

var account = new Account("ann", 10);
account.Deposit(5);
Console.WriteLine(account + " " + new Savings("bob"));
IGreeter greeter = new Plain();
Console.WriteLine(greeter.Greet() + " " + ((IGreeter)new Loud()).Greet() + " " + IGreeter.Default);

class Options
{
    public static int Made { get; set; } = 7;
    readonly Dictionary<string, string> extras = [];
    public required string Name { get; init => field = value.Trim(); }
    public int Retries { get; init; } = 3;
    public int Level { get => field; set => field = Min(value, 10); }
    public List<int> Limits { get; } = [0];
    public Nested Inner { get; } = new();
    public string this[string key, int index = 0] { get => extras.GetValueOrDefault(key + index); set => extras[key + index] = value; }
    public class Nested { public int Depth; }
}

readonly struct Vector(int x, int y)
{
    public int X { get; } = x;
    public int Y { get; } = y;
    public static implicit operator Vector((int, int) pair) => new(pair.Item1, pair.Item2);
    public static explicit operator double(Vector v) => Sqrt(v.X * v.X + v.Y * v.Y);
    public static Vector operator +(Vector a, Vector b) => new(a.X + b.X, a.Y + b.Y);
    public static Vector operator -(Vector a) => a * -1;
    public static Vector operator *(Vector a, int by) => new(a.X * by, a.Y * by);
    public static Vector operator ++(Vector a) => a + (1, 1);
    public static Vector operator |(Vector a, Vector b) => new(a.X | b.X, a.Y | b.Y);
    public static Vector operator &(Vector a, Vector b) => new(a.X & b.X, a.Y & b.Y);
    public static bool operator true(Vector a) => a.X != 0;
    public static bool operator false(Vector a) => a.X == 0;
    public static bool operator ==(Vector a, Vector b) => (a.X, a.Y) == (b.X, b.Y);
    public static bool operator !=(Vector a, Vector b) => !(a == b);
    public void Deconstruct(out int first, out int second) => (first, second) = (X, Y);
    public override bool Equals(object other) => other is Vector v && v == this;
    public override int GetHashCode() => X;
    public override string ToString() => $"<{X},{Y}>";
}

static class Calls
{
    public static string Say(string text) { Console.Write(text + " "); return text; }
    public static string Join(string a, string b = "default", long c = 2, Vector d = default) => a + b + c + d;
    public static int Count(params int[] items) => items?.Length ?? -1;
    public static int Listed(params IEnumerable<string> items) => items.Count();
    public static string Twice(this string text, char separator = '+') => text + separator + text;
    public static string OrEmpty(this string text) => text ?? "";
    public static T Clamp<T>(this T value, T most) where T : IComparable<T> => value.CompareTo(most) > 0 ? most : value;
    public static void Bump(this ref int value) => value++;
    public static string Who() => Name();
    static string Name([System.Runtime.CompilerServices.CallerMemberName] string caller = "") => caller;
}

class Account(string owner, decimal balance)
{
    public string Owner { get; } = owner.ToUpper();
    public void Deposit(decimal amount) => balance += amount;
    public override string ToString() => Owner + ":" + balance;
}
class Savings(string owner) : Account(owner + "s", 1);

interface IGreeter
{
    static string Default = "hello";
    string Greet() => Default + " " + Name;
    protected string Name => "you";
}
interface ILoud : IGreeter { string IGreeter.Greet() => "HEY"; }
class Plain : IGreeter;
class Loud : ILoud;
