// Which operators after OrderBy ask for the keys, of a source with one item and with three.
foreach (int[] source in new[] { new[] { 5 }, new[] { 7, 5, 6 } })
{
    void Show(string name, Func<IOrderedEnumerable<int>, object> use)
    {
        string asked = "";
        _ = use(source.OrderBy(x => { asked += " " + x; return x; }).ThenByDescending(x => { asked += " -" + x; return x; }));
        Console.WriteLine($"{name} of {source.Length}:{asked}");
    }
    Show("foreach", items => { foreach (int item in items) { } return 0; });
    Show("ToArray", items => items.ToArray());
    Show("ToList", items => items.ToList());
    Show("new List", items => new List<int>(items));
    Show("Join", items => string.Join(",", items));
    Show("Sum", items => items.Sum());
    Show("Max", items => items.Max());
    Show("Count", items => items.Count());
    Show("Any", items => items.Any());
    Show("Any of", items => items.Any(x => x > 9));
    Show("Contains", items => items.Contains(9));
    Show("First of", items => items.First(x => x < 7));
    Show("Take", items => items.Take(2).ToArray());
    Show("Take 1", items => items.Take(1).ToList());
    Show("Select", items => items.Select(x => x).ToArray());
    Show("Where", items => items.Where(x => true).ToList());
    Show("Reverse", items => items.Reverse().ToArray());
    Show("Distinct", items => items.Distinct().ToArray());
    Show("Concat", items => items.Concat(source).ToArray());
    Show("OrderBy", items => items.OrderBy(x => x).ToArray());
    Show("ToHashSet", items => items.ToHashSet());
}
