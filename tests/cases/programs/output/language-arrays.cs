using System.Linq;

struct Cell { public int Hits; public long Total; public void Hit(int by) { Hits++; Total += by; } }

class Program
{
    static int Say(int value) { Console.Write("<" + value + ">"); return value; }
    static void Try(Action action)
    {
        try { action(); Console.WriteLine("fine"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    static void Main()
    {
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        grid[1, 2] *= 10;
        int sum = 0;
        foreach (int value in grid) sum = sum * 2 + value;
        Console.WriteLine($"{sum} {grid.Length} {grid.Rank} {grid.GetLength(1)}");
        var cube = new byte[2, 3, 4];
        cube[1, 2, 3]--;
        Console.WriteLine(cube[1, 2, 3] + " " + cube.Length);
        int[][] jagged = [[1], [], new int[3], new[] { 7, 8 }];
        Console.WriteLine(string.Join(";", jagged.Select(row => string.Join(",", row))));
        var cells = new Cell[2];
        cells[0].Hit(5);
        cells[^1] = cells[0];
        cells[1].Total <<= 33;
        Console.WriteLine(cells[0].Total + " " + cells[1].Total + " " + cells[1].Hits);
        int[] digits = [0, 1, 2, 3, 4, 5];
        Index last = ^1;
        Range middle = 2..^2;
        int[] spread = [.. digits[..2], digits[last], .. digits[middle], .. new List<int> { 9 }];
        Console.WriteLine(string.Concat(spread) + " " + "interleave"[5..] + "abc"[^2] + " " + digits[3L] + digits[4u]);
        int i = 0;
        digits[i++] = digits[++i] + i;
        Console.WriteLine(digits[0]);
        Try(() => digits[Say(6)] = Say(1));
        Try(() => digits[Say(-1)] += Say(1));
        Try(() => grid[0, 3] = 1);
        Try(() => _ = new int[Say(-1)]);
        Try(() => ((int[])null)[Say(0)] = Say(2));
        object[] objects = new string[1];
        Try(() => objects[0] = "text");
        Try(() => objects[0] = 1);
        Try(() => objects[1] = 1);
        Try(() => Interlocked.Exchange(ref objects[0], 1));
        Try(() => _ = (Exception[])objects);
        IList<int> view = digits;
        IReadOnlyList<object> wide = new[] { "a", "b" };
        view[1] = 11;
        Console.WriteLine(digits[1] + " " + view.Count + wide[1] + (objects is string[]) + ((object)digits is object[]));
        var copy = (int[])digits.Clone();
        copy[1] = 0;
        Array.Sort(copy);
        Console.WriteLine(string.Join(" ", copy) + " / " + digits[1]);
    }
}
