int total = 0;
Add(2);
Console.WriteLine(total);

void Add(int n)
{
    if (n > 0)
    {
        total += n;
        Sub(n);
    }
}

void Sub(int n) => Add(n - 1);

IEnumerable<T> Rep<T>(T v, int n)
{
    for (int i = 0; i < n; i++)
    {
        total++;
        yield return v;
    }
}

Console.WriteLine(string.Concat(Rep("x", 2)) + total);
Console.WriteLine(Outer(1.5));

string Outer<T>(T t)
{
    return Inner(2) + Inner("s");
    string Inner<U>(U u)
    {
        Func<string> f = () => $"{t}{u}";
        return f();
    }
}

int Opt(int a = 3, params int[] rest) => a + rest.Length;
Console.WriteLine(Opt() + Opt(1, 2, 3));
var fs = new List<Func<int>>();
int w = 0;
while (w < 2)
{
    int c = w++;
    int Get() => c;
    fs.Add(Get);
}
Console.WriteLine(fs[0]() + "" + fs[1]());
ref int Pick(int[] xs) => ref xs[0];
var arr = new[] { 1 };
Pick(arr) += 4;
Pick(arr)++;
int o = 0;
ref int r = ref o;
r = ref Pick(arr);
r = 3;
(o > 0 ? ref o : ref arr[0]) = 8;
Console.WriteLine(arr[0] + " " + o);
