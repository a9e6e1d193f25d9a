var first = new { Name = "a", Size = 1, Inner = new { Flag = true }, Missing = (string?)null };
var second = first with { Size = 2 };
Console.WriteLine($"{first} {second} {new { }}");
Console.WriteLine($"{first.Equals(second)} {first.Equals(second with { Size = 1 })} {first == second with { Size = 1 }}");
Console.WriteLine(new[] { first, second, first with { } }.Distinct().Count());

var plain = new Plain { Number = 1, Text = "x", Loose = new Loose(1) };
var same = plain;
Console.WriteLine($"{plain} {plain.Equals(same)} {plain.Equals("x")} {plain.GetHashCode() == same.GetHashCode()}");
same.Loose = new Loose(2);
Console.WriteLine($"{plain.Equals(same)} {new Holder(plain.Loose) == new Holder(same.Loose)}");
Console.WriteLine($"{new Captures(1).Equals(new Captures(1))} {new Captures(1).Equals(new Captures(2))}");

var wide = (1, 2, 3, 4, 5, 6, 7, 8, last: "nine");
var changed = wide;
changed.Item8++;
Console.WriteLine($"{wide} {changed.last} {wide == changed} {wide.Equals(wide)} {wide.CompareTo(changed)}");
var (_, _, _, _, _, _, _, eighth, ninth) = changed;
Console.WriteLine(eighth + ninth);

struct Plain
{
    public int Number;
    public string Text { get; set; }
    public Loose Loose;
}

// Only those who ask for IEquatable find all of these equal.
class Loose(int id) : IEquatable<Loose>
{
    public int Id => id;
    public bool Equals(Loose? other) => true;
}

record Holder(Loose Loose);

struct Captures(int kept)
{
    public int Twice => kept * 2;
}
