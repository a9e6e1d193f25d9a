foreach (object? o in new object?[] { 1, 1L, 'c', 2.0, double.NaN, "s", null, (1, "x"), new[] { 1, 2, 3 }, DayKind.B,
                                      new P(1, new(2, null)), 5m, (byte)3, true })
    Console.WriteLine(o switch {
        1 => "one",
        long and >
            0 => "long",
        >= 'a' and <= 'z' => "char", double.NaN => "nan", double d => "d" + d, string { Length : 1 } s => s,
        null => "null", ValueTuple<int, string>(var a, var b) => a + b,
        int[] and[var h, ..var rest] => h + ":" + rest.Length, DayKind.B => "B",
        P { Next.V : 2, Next : { Next : null } } => "p",
        5m => "five", not bool => "other", var v => "v" + v
    });
int? n = 3;
Console.WriteLine(
    $"{n is > 2} {n is int k && k == 3} {n is not null} {n is { } z} {"abc" is ['a', .., 'c']} {(1, 2) is (1, _) or (_, 1)}");
try
{
    _ = n switch {
        1 => 0
    };
}
catch (InvalidOperationException e)
{
    Console.WriteLine(e.GetType().Name);
}
static string G<T>(T t) => t switch { int i => "i" + i, IEnumerable<char> => "chars", null => "null",
                                      _ => "?" };
Console.WriteLine(G(1) + G("a") + G<int?>(null) + G<int?>(2) + G(1.0));

enum DayKind
{
    A,
    B
}

record P(int V, P? Next);
