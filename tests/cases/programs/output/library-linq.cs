int[] a = [3, 1, 4, 1, 5];
string[] words = ["fig", "Pear", "kiwi", "pear", "yam"];
var anyCase = StringComparer.OrdinalIgnoreCase;

// Each runs on a list, and on a sequence that is nothing more.
foreach (var s in new[] { a.ToList(), Plain(a), Plain([]) })
{
    Show(All(s.Where((n, i) => i != n)), All(s.SelectMany((n, i) => new[] { n, i })), All(s.SelectMany(n => new[] { 0, 1 }, (n, m) => n * m)), All(s.Index()), All(s.Take(2)), All(s.Skip(2)), All(s.Take(-1)), All(s.Skip(-1)));
    Show(All(s.TakeLast(2)), All(s.SkipLast(2)), All(s.TakeWhile((n, i) => i < 2)), All(s.SkipWhile((n, i) => i < n)), All(s.Prepend(0).Append(9)), All(s.DefaultIfEmpty()), All(s.DefaultIfEmpty(7)), All(s.Reverse()), All(s.Chunk(2).Select(All)), All(s.Zip(words)));
    Show(All(s.Order()), All(s.OrderDescending()), All(s.DistinctBy(n => n % 2)), All(s.CountBy(n => n)), All(s.ToHashSet()), s.Any(), s.Any(n => n > 4), s.Contains(4), s.Count(), s.Count(n => n == 1), s.LongCount(), s.LongCount(n => n > 1), s.SequenceEqual(a));
    Show(s.FirstOrDefault(), s.FirstOrDefault(-1), s.FirstOrDefault(n => n > 3), s.FirstOrDefault(n => n > 9, -1), s.LastOrDefault(), s.LastOrDefault(-1), s.LastOrDefault(n => n < 4), s.LastOrDefault(n => n > 9, -1), s.SingleOrDefault(n => n == 4), s.SingleOrDefault(n => n > 9, -1), s.ElementAtOrDefault(2), s.ElementAtOrDefault(-1));
    Func<int>[] picks = [s.First, s.Last, s.Single, s.SingleOrDefault, s.Min, s.Max, () => s.First(n => n > 4), () => s.Last(n => n > 9), () => s.Single(n => n == 1), () => s.ElementAt(4), () => s.Aggregate((x, y) => x - y), () => s.MaxBy(n => -n), () => (int)s.Average()];
    foreach (var pick in picks) Try(() => pick());
}

Show(All(Enumerable.Repeat("x", 2)), All(Enumerable.Range(-1, 3)), All(a.AsEnumerable().Cast<object>()), All(a.Reverse()), a.Aggregate(1, (x, y) => x * y, x => x + "!"), words.Contains("FIG", anyCase), words.SequenceEqual(words.Select(w => w.ToUpper()), anyCase));
Show(All(words.Distinct(anyCase)), All(words.Union(["YAM", "nut"], anyCase)), All(words.Except(["PEAR"], anyCase)), All(words.Intersect(["PEAR"], anyCase)), All(words.OrderBy(w => w.Length).ThenByDescending(w => w)), All(words.OrderByDescending(w => w, anyCase).ThenBy(w => w, StringComparer.Ordinal)));
Show(All(words.GroupBy(w => w, anyCase).Select(g => g.Key + g.Count())), All(words.GroupBy(w => w.Length, w => w[0]).Select(g => g.Key + All(g))), All(words.GroupBy(w => w.Length, (length, group) => length * group.Count())));
Show(All(a.Join(words, n => n, w => w.Length, (n, w) => n + w)), All(a.GroupJoin(words, n => n, w => w.Length, (n, found) => found.Count())));
Show(All(words.ExceptBy([3], w => w.Length)), All(words.UnionBy(["melon", "nut"], w => w.Length)));
Show(a.ElementAt(^1), Plain(a).ElementAt(^3), a.ElementAt(new Index(1)));
var lookup = words.ToLookup(w => w.Length);
Show(lookup.Count, lookup.Contains(3), All(lookup[4]), All(lookup[9]), All(words.ToLookup(w => w[0], w => w.Length).Select(g => g.Key)), All(words.ToDictionary(w => w).Keys), All(words.ToDictionary(w => w, w => w.Length).Where(p => p.Value > 3).ToDictionary()));
Show(words.Min(), words.Max(anyCase), words.Min(w => w.Length), words.Max(w => w[0]), words.MinBy(w => w.Length), words.MaxBy(w => w.Length), new string[0].Max() == null, new int?[] { null, 2, 1 }.Min(), new int?[0].Max(), new[] { 1, double.NaN }.Min(), new[] { double.NaN, 1 }.Max());
Show(a.Sum(), a.Sum(n => n * 2), a.Sum(n => n * 1L), a.Sum(n => n / 2f), a.Sum(n => n / 4.0), a.Sum(n => n * 1.10m), a.Average(), a.Average(n => n + 1), a.Average(n => n * 1L), a.Average(n => n / 2f), a.Average(n => n / 4.0), a.Average(n => n * 1.10m));
Show(a.Sum(n => n > 1 ? n : (int?)null), a.Sum(n => (long?)n), a.Sum(n => (double?)n), a.Sum(n => (decimal?)n));
Try(() => new[] { int.MaxValue, 1 }.Sum());
Try(() => ((int[])null!).Select(n => n));
Try(() => Enumerable.Range(0, -1));

int calls = 0;
var lazy = Plain(a).Select(n => ++calls).Where(n => n > 1);
Show(calls, lazy.First(), calls, lazy.Take(2).Count(), calls, lazy.OrderBy(n => n) != null, calls);

static IEnumerable<int> Plain(int[] items)
{
    foreach (int item in items) yield return item;
}

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
