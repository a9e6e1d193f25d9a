using System.Text;

Shape circle = new Circle("c", 2) { Tag = 7 };
Shape copy = circle with { Name = "d" };
Console.WriteLine($"{circle} / {copy} / {copy.GetType().Name}");
Console.WriteLine($"{circle == copy} {circle == copy with { Name = "c" }} {circle.Equals(null)} {circle != null}");
Console.WriteLine($"{circle == new Ring("c", 2) { Tag = 7 }} {new Ring("r", 1)}");
Console.WriteLine(circle.GetHashCode() == (circle with { }).GetHashCode());
var (name, radius) = (Circle)copy;
Console.WriteLine($"{name} {radius}");

var point = new Point(1, 2);
point.X++;
Console.WriteLine($"{point} {point == new Point(2, 2)} {point with { Y = 9 }} {point.Equals((object)point)} {default(Point)}");
Console.WriteLine(new Pair<int?, string>(null, null));
Console.WriteLine(new Pair<Point, double>(point, double.NaN) == new Pair<Point, double>(point, double.NaN));

var counted = new Counted([1, 2]);
var deep = counted with { };
deep.Items.Add(3);
Console.WriteLine($"{counted} {deep} {new Quiet(1)} {new Trimmed(" a ")} {new Odd(1, 2, 3)}");

abstract record Shape(string Name)
{
    public int Tag;
    public abstract double Radius { get; init; }
}

record Circle(string Name, double Radius) : Shape(Name);

sealed record Ring(string Name, double Radius) : Circle(Name, Radius);

record struct Point(int X, int Y);

readonly record struct Pair<A, B>(A First, B Second);

record Counted(List<int> Items)
{
    protected Counted(Counted other) => Items = [.. other.Items];

    protected virtual bool PrintMembers(StringBuilder builder)
    {
        builder.Append(Items.Count);
        return true;
    }
}

record Silent
{
    public sealed override string ToString() => "silent";
}

record Quiet(int Level) : Silent;

record Trimmed(string Text)
{
    public string Text { get; } = Text.Trim();
}

record Odd(int @class, int builder, int other);
