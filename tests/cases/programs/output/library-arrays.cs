using System.Collections;

int[] a = [5, 3, 8, 3, 1];
int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
Show(a.Length, a.LongLength, a.Rank, grid.Length, grid.Rank, grid.GetLength(1), grid.GetLowerBound(0), grid.GetUpperBound(0), All(grid.Cast<int>()), ((int[,])grid.Clone())[1, 2], All((int[])a.Clone()), a.GetValue(2), a.SyncRoot == a, a.IsSynchronized, All(a[1..^1]));
Show(Array.IndexOf(a, 3), Array.IndexOf(a, 3, 2), Array.IndexOf(a, 1, 0, 2), Array.LastIndexOf(a, 3), Array.Exists(a, n => n > 7), Array.TrueForAll(a, n => n > 1), Array.Find(a, n => n < 4), Array.FindLast(a, n => n > 4));
Show(Array.FindIndex(a, n => n > 9), Array.FindIndex(a, 2, n => n == 3), Array.FindLastIndex(a, n => n == 3), All(Array.FindAll(a, n => n > 2)), All(Array.ConvertAll(a, n => n + "!")), Array.Empty<int>() == Array.Empty<int>(), Array.AsReadOnly(a)[0]);
Array.ForEach(a, Console.Write);

Changed(x => Array.Sort(x));
Changed(x => Array.Sort(x, (p, q) => q - p));
Changed(x => Array.Sort(x, 1, 3));
Changed(x => Array.Sort(x, Comparer<int>.Default));
Changed(x => Array.Sort(new[] { "e", "d", "c", "b", "a" }, x));
Changed(x => Array.Reverse(x));
Changed(x => Array.Reverse(x, 1, 2));
Changed(x => Array.Fill(x, 7));
Changed(x => Array.Fill(x, 7, 1, 2));
Changed(x => Array.Clear(x));
Changed(x => Array.Clear(x, 1, 2));
Changed(x => Array.Copy(x, 0, x, 1, 4));
Changed(x => Array.Copy(x, 1, x, 0, 4));
Changed(x => new[] { 0, 0 }.CopyTo(x, 3));
Changed(x => x.SetValue(9, 0));
Changed(x => Array.Copy(x, new int[2], 3));
Changed(x => Array.Copy(new int[2], x, 3));
Changed(x => Array.Clear(x, 4, 2));
Changed(x => Array.Reverse(x, 4, 2));
Changed(x => ((IList<int>)x)[1] = 0);
Changed(x => ((IList<int>)x).Add(1));
Changed(x => ((IList<int>)x).RemoveAt(0));

var boxes = new object[5];
Array.Copy(a, boxes, 5);
Array.Clear(grid, 2, 2);
int[]? grown = null;
Array.Resize(ref grown, 1);
Array.Resize(ref a, 6);
IList<int> list = a;
Show(All(boxes), All(grid.Cast<int>()), All(grown), list.Count, list[2], list.IndexOf(8), list.Contains(9), list.IsReadOnly, ((IReadOnlyList<int>)a)[0], ((ICollection)a).Count);
Array.Sort(a);
Show(Array.BinarySearch(a, 5), Array.BinarySearch(a, 4), Array.BinarySearch(a, 0, 2, 8), Array.BinarySearch(a, 8, Comparer<int>.Default));
Try(() => list[9]);
Try(() => grid.GetLength(2));
Do(() => Array.Sort(new[] { new object(), new object() }));

// The sort is not stable, and equal keys must end as they do in .NET.
foreach (int size in new[] { 2, 3, 10, 17, 60 })
{
    int[] items = Enumerable.Range(0, size).ToArray();
    Array.Sort(items, (p, q) => p * 7 % 5 - q * 7 % 5);
    Show(All(items));
}

static void Changed(Action<int[]> change) => Try(() => { int[] x = [5, 3, 8, 3, 1]; change(x); return All(x); });

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Do(Action code) => Try(() => { code(); return "done"; });
static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
