Console.WriteLine(new[] { 1, 2 }.Sum());
Console.WriteLine(new List<int> { 1 }.Count(x => x > 0));
Console.WriteLine(5.Twice().Twice());
int n = 1;
n.Inc();
Console.WriteLine(n);
Console.WriteLine(new[] { 1 }.ToList().Count);

static class Enumerable
{
    public static int Sum(this IEnumerable<int> x) => -1;
    public static int Twice(this int x) => x * 2;
    public static void Inc(this ref int x) => x++;
}
