// What is worked out once, and in which order.
var log = new List<string>();
T Note<T>(string name, T value) { log.Add(name); return value; }
void Flush(object result) { Console.WriteLine($"{result}: {string.Join(" ", log)}"); log.Clear(); }

var cells = new int[3];
Note("array", cells)[Note("index", 1)] += Note("value", 5); Flush(cells[1]);
var box = new Box(log);
Note("box", box).Value += Note("value", 2); Flush(box.Raw);
Note("box", box)[Note("key", 1)]++; Flush(box.Raw);
Note("box", box).Text ??= Note("text", "t"); Note("box", box).Text ??= Note("unused", "u"); Flush(box.Text);
int i = 0; cells[i++] = i++; cells[i] = i = 0; Flush(string.Join(",", cells));
i = 1; i += i++ + ++i; Flush(i);
(cells[Note("a", 0)], cells[Note("b", 1)]) = (Note("x", cells[1]), Note("y", cells[0])); Flush(string.Join(",", cells));
var (p, (q, _)) = (1, (2L, "z")); (p, int r) = (4, 5); Flush($"{p}{q}{r}");
Flush(box switch { { Value: 1 } => "one", { Value: 2 } => "two", { Value: > 2 and < 100, Text.Length: 1 } => "more", _ => "none" });
Flush(box is (1, _) or (_, "u") or (3, "t" or null) ? "y" : "n");
Flush(cells[^Note("end", 1)] + "abcdef"[1..^2] + cells[..2].Length + new List<int> { 1, 2 }[^1]);
Box missing = null; missing?.Text = Note("skipped", "s"); Flush(missing?.Text?.Length ?? -1);
var points = new Point[2]; points[1].X += 3; points[1].Move(); foreach (var point in points) point.Move(); Flush(points[1].X);
ref int alias = ref cells[0]; alias = ref (i > 0 ? ref cells[2] : ref cells[1]); alias = 42; Flush(cells[2]);
byte small = 250; small += 10; small <<= 1; char letter = 'a'; letter++; letter += (char)1; Flush($"{small}{letter}");
int? maybe = null; maybe++; maybe ??= 3; maybe *= 2; bool? unknown = null; Flush($"{maybe} {unknown & false} {unknown | true} {unknown ^ true}|");
Flush((1, "a") == (1L, "a") && (Note("l", 1), Note("m", 2)) != (Note("n", 2), Note("o", 2)));
var grid = new int[,] { { 1, 2 }, { 3, 4 } }; foreach (var cell in grid) log.Add($"{cell}"); Flush(grid[1, 0]);
var nested = new Holder { Items = { 1, 2 }, Map = { ["k"] = 1 }, Inner = { X = 5 } }; Flush(nested.Items.Count + nested.Map["k"] + nested.Inner.X);
int[] spread = [0, .. nested.Items, .. cells[1..]]; IReadOnlyList<long> wide = [.. spread, 7]; Flush(string.Join(",", wide));
for (int round = 0; round < 4; round++)
{
    switch (round)
    {
        case 0: log.Add("zero"); goto case 2;
        case 1 when i > 100: log.Add("never"); break;
        case 2: log.Add("two"); continue;
        case 3: goto default;
        default: log.Add("other"); break;
    }
    log.Add("end");
}
again: if (++i < 8) goto again;
Flush(i);
Flush($"{1.005m + 2} {0.1m * 3} {1e3m} {(int)2.9m} {79228162514264337593543950335m} {-2147483648} {0xFFFF_FFFF} {1e-3f} {unchecked((int)3000000000)}");
Flush($"{Day.Tue + 1} {Day.Wed - Day.Mon} {~Day.Mon & Day.Wed} {(Day)0 == 0} {(Day?)null ?? Day.Mon} {sizeof(long)}");

enum Day : byte { Mon = 1, Tue = Mon + 1, Wed }
struct Point { public int X; public void Move() => X++; }
class Holder { public List<int> Items { get; } = []; public Dictionary<string, int> Map = new(); public Point Inner; }
class Box(List<string> log)
{
    public int Raw;
    public string Text { get; set => field = value.Trim(); }
    public int Value { get { log.Add("get"); return Raw; } set { log.Add("set"); Raw = value; } }
    public int this[int key] { get => Value; set => Value = value; }
    public void Deconstruct(out int raw, out string text) { log.Add("deconstruct"); (raw, text) = (Raw, Text); }
}
