Shape s = new Rect(1, 2) { Tag = "t" }; Shape t = s with { Tag = "u" }; Console.WriteLine($"{t} {s == t} {s.Equals(t with { Tag = "t" })} {s.GetHashCode() == (s with {}).GetHashCode()}");
var p = new P(1, 2); p.X++; Console.WriteLine(p + " " + (p with { Y = 5 }) + new Box<P?>(null) + new Box<List<int>>([]));
abstract record Shape { public string Tag { get; init; } } sealed record Rect(int W, int H) : Shape; record struct P(int X, int Y); record Box<T>(T V);
