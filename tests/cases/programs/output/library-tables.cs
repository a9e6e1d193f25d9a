var ages = new Dictionary<string, int>(4, StringComparer.OrdinalIgnoreCase) { ["Ann"] = 30, ["Bob"] = 40 };
ages["ANN"]++;
Show(All(ages), ages.ContainsKey("bob"), ages.ContainsValue(31), ages.Keys.Contains("ann"), ages.Values.Contains(41), ages.Keys.Count, All(ages.Keys.ToList()), All(ages.Values.ToArray()), All(ages.ToArray()), ages.Comparer.Equals("a", "A"));
Show(All(new Dictionary<string, int>(ages)), All(new Dictionary<int, int>([KeyValuePair.Create(1, 2)])), ages.GetValueOrDefault("x"), ages.First().Equals(KeyValuePair.Create("Ann", 31)), ages.AsReadOnly()["bob"], All(ages.AsReadOnly().Keys));
IDictionary<string, int> general = ages;
general.Add(KeyValuePair.Create("Cy", 5));
Show(general.Contains(KeyValuePair.Create("Cy", 6)), general.Remove(KeyValuePair.Create("Cy", 5)), general.TryAdd("Di", 1), general.Remove("Di", out int removed), removed, All(general.Keys), All(((IReadOnlyDictionary<string, int>)ages).Values));
IDictionary<string, int> view = ages.AsReadOnly();
Show(view["ann"], view.IsReadOnly, view.Contains(KeyValuePair.Create("Bob", 40)), All(view.ToList()), All(view.Values));
Do(() => view["Ann"] = 0);
Do(view.Clear);
Do(() => ages.Add("bob", 1));
Try(() => ages["Eve"]);
Try(() => ages.ContainsKey(null!));
Do(() => { foreach (int age in ages.Values) ages.Clear(); });

// Long enough for buckets, with many entries freed and taken again.
var table = new Dictionary<int, int>();
var numbers = new HashSet<int>();
for (int i = 0, key = 1; i < 300; i++, key = (key * 37 + i) % 61)
{
    if (!table.TryAdd(key * 15, i)) table.Remove(key * 15);
    if (!numbers.Add(-key)) numbers.Remove(-key);
}
Show(All(table.Keys), All(numbers));

var byLength = EqualityComparer<string>.Create((x, y) => x?.Length == y?.Length, x => x.Length);
var words = new HashSet<string?>(["a", "b", "cc", null], byLength!);
Show(words.Count, words.TryGetValue("z", out var actual), actual, words.Contains(null), new HashSet<object>([1, 1], ReferenceEqualityComparer.Instance).Count, EqualityComparer<int>.Default.GetHashCode(3));

foreach (Func<ISet<int>> make in new Func<ISet<int>>[] { () => new HashSet<int> { 4, 1, 3 }, () => new SortedSet<int> { 4, 1, 3 } })
{
    foreach (IEnumerable<int> other in new IEnumerable<int>[] { new[] { 3, 5, 5, 4, 0 }, new HashSet<int> { 3, 5, 4, 0 }, new[] { 1, 3, 4, 4 }, new[] { 1 }, new int[0] })
    {
        var set = make();
        Show(After(set => set.UnionWith(other)), After(set => set.ExceptWith(other)), After(set => set.IntersectWith(other)), After(set => set.SymmetricExceptWith(other)),
            set.IsSubsetOf(other), set.IsProperSubsetOf(other), set.IsSupersetOf(other), set.IsProperSupersetOf(other), set.SetEquals(other), set.Overlaps(other));
    }
    Try(() => After(set => { foreach (int n in set) set.Remove(n); }));
    Try(() => After(set => { foreach (int n in set) set.Add(n); }));
    Try(() => After(set => { foreach (int n in set) set.Add(n + 9); }));
    Try(() => After(set => set.Clear()));

    string After(Action<ISet<int>> change)
    {
        var set = make();
        change(set);
        set.Add(7);
        return All(set);
    }
}
Show(numbers.RemoveWhere(n => n < -9), All(numbers.ToArray()));

var sorted = new SortedSet<string>(["b", "C", "a"]);
Show(sorted.Min, sorted.Max, All(sorted.Reverse()), sorted.RemoveWhere(s => s == "b"), All(sorted.ToList()), new SortedSet<int>().Min);
var index = new SortedDictionary<string, int>(new Dictionary<string, int> { ["pear"] = 1, ["Fig"] = 2 }) { ["apple"] = 3 };
index["pear"] += 5;
Show(All(index), All(index.Keys), All(index.Values.ToList()), index.ContainsKey("fig"), index.ContainsValue(6), index.Remove("Fig"), index.Remove("Fig"), index.TryGetValue("apple", out int found), found, index.Count, All(index.ToArray()));
Do(() => index.Add("pear", 0));
Try(() => index["plum"]);
Do(() => { foreach (string key in index.Keys) index[key] = 0; });
index.Clear();

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Do(Action code) => Try(() => { code(); return "done"; });
static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
