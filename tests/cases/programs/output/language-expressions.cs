var order = new Order("A1", [new Item("pen", 2), new Item("ink", 0)]) { Note = null };
Console.WriteLine($"{order.Note?.Length ?? -1} {order.Items?[0].Name?[1]} {order.Next?.Items[5].Count} {order.Next?.Id is null}");
order.Note ??= "set";
order.Note ??= "again";
order.Next?.Note = "skipped";
order?.Note += "!";
Console.WriteLine(order.Note + " " + (order with { Id = "B2" }).Id + " " + (order with { } == order));

var person = new { Name = "Ann", order.Id, Age = 3 };
var older = person with { Age = 4 };
Console.WriteLine($"{person} {older.Age} {person.Equals(new { Name = "Ann", Id = "A1", Age = 3 })} {person == older}");

(string name, (int low, long high) range) = ("n", (1, 2));
var nine = (1, 2, 3, 4, 5, 6, 7, 8, Last: "nine");
var inferred = (name, range.high);
(double, object) widened = range;
Console.WriteLine($"{inferred.name}{inferred.high} {nine} {nine.Last} {nine.Item8} {widened} {range == (1, 2)} {(1, "a") != (1, null)}");
foreach (var (key, value) in new Dictionary<string, int> { ["k"] = 1, ["l"] = 2 }) Console.Write(key + value);
Console.WriteLine();

static string Classify(object value) => value switch
{
    null => "null",
    int and (< 0 or > 99) => "odd int",
    int n when n % 2 == 0 => "even",
    char c and >= 'a' and <= 'z' => "letter " + c,
    string { Length: 0 } or "none" => "empty",
    int[] and [] => "no items",
    int[] and [var only] => "only " + only,
    int[] and [1, .. var rest, _] => "rest " + rest.Length,
    Item(_, 0) => "sold out",
    Order { Items: [{ Name: ['p', ..] }, ..], Id.Length: 2 } found => found.Id,
    ValueTuple<int, string>(var a, var b) => b + a,
    not IComparable => "unordered",
    var other => other.GetType().Name,
};
object[] values = [null, -1, 4, 5, 'q', "", "none", new int[0], new[] { 8 }, new[] { 1, 2, 3, 4 }, order.Items[1], order, (1, "t"), new object(), 2.5];
Console.WriteLine(string.Join("|", values.Select(Classify)));
try { _ = values.Length switch { 0 => "none" }; }
catch (InvalidOperationException e) { Console.WriteLine(e.GetType().Name); }

int? some = 3, none = null;
bool? unknown = null;
Console.WriteLine($"{some + 1} [{some + none}] {some > none} {none == null} {unknown & false} {unknown | true} [{!unknown}] {(long?)some} {++some} {values[2] as int?} {none.GetValueOrDefault(8)}");

string raw = $$"""
    { "id": "{{order.Id}}",
      "n": {{some,3}} }
    """;
Console.WriteLine(raw + @" C:\""x""" + $@" {name}\{{}}" + $" {255:X4}|{1234.5,-10:N1}|{0.256:P0}|{(some > 1 ? "y" : "n")}|{7:000}\t\u00e9");
List<string> names = ["a", .. order.Items.Select(item => item.Name)];
HashSet<int> set = [1, 1, 2];
IEnumerable<int> sequence = [3, 4];
Console.WriteLine(names[^1] + set.Count + sequence.Sum() + 'c' + null + 1.5f + true);

record Item(string Name, int Count);
record Order(string Id, Item[] Items) { public string Note { get; set; } public Order Next { get; init; } }
