struct Point { public int X, Y; public void Move() => X++; public readonly int Sum => X + Y; public void Reset() => this = default; }
struct Line { public Point From, To; }
struct Defaults { public int Size = 4; public Defaults() { } }
struct Nothing { public string Name() => "nothing"; }
class Holder
{
    public Line Line;
    public readonly Point Fixed;
    public Point Property { get; set; }
    int[] slots = new int[3];
    public ref int this[int i] => ref slots[i];
    public ref readonly Point Start => ref Line.From;
}
delegate ref int Picker(ref int a, ref int b);
delegate bool Parser<T>(string text, out T value);

class Program
{
    static int shared;
    static ref int Larger(ref int a, ref int b) => ref a > b ? ref a : ref b;
    static int Watch(in int value) { shared = 50; return value; }
    static void Poke(in Point point) => point.Move();
    static void Split(int value, out int high, out int low) { high = value / 10; low = value % 10; }
    static ref int Guarded(int[] items) { try { return ref items[0]; } finally { items[0] += 100; } }
    static Line Make() => new() { From = new() { X = 1 }, To = { Y = 2 } };

    static void Main()
    {
        int a = 1, b = 2;
        Larger(ref a, ref b) = 7;
        Picker picker = Larger;
        picker(ref a, ref b)++;
        ref int alias = ref a;
        alias += 3;
        alias = ref b;
        alias *= 2;
        Console.WriteLine($"{a} {b} {Watch(shared)} {Watch(shared + 1)}");
        var holder = new Holder();
        holder[1] = 5;
        holder[1]++;
        ref readonly Point start = ref holder.Start;
        holder.Line.From.Move();
        start.Move();
        holder.Fixed.Move();
        holder.Property.Move();
        Poke(holder.Line.From);
        Console.WriteLine($"{holder[1]} {start.X} {holder.Fixed.X} {holder.Property.X}");
        Split(42, out holder.Line.To.X, out var low);
        Split(10, out _, out _);
        Line copy = holder.Line;
        holder.Line.To.Reset();
        Console.WriteLine($"{copy.To.Sum} {low} {holder.Line.To.Sum} {Make().To.Y} {(copy with { To = Make().From }).To.X}");
        Parser<int> parse = int.TryParse;
        Parser<string> echo = (string text, out string value) => (value = text) != "";
        Console.WriteLine(parse("12", out int parsed) && echo("e", out var echoed) ? parsed + echoed : "no");
        int[] items = [1];
        Guarded(items) += 1;
        Console.WriteLine(items[0] + " " + new Defaults().Size + default(Defaults).Size + (new Defaults[1])[0].Size + new Nothing().Name());
        object boxed = copy.To;
        ((Point)boxed).Move();
        Console.WriteLine(((Point)boxed).X + " " + boxed.Equals(copy.To) + " " + copy.Equals(holder.Line) + " " + ReferenceEquals(boxed, copy.To));
        int order = 1;
        Console.WriteLine(order + order++ * ++order + (order = 10) + order);
    }
}
