var c = new C();
Console.WriteLine(c switch { { V : 1 } => "one",
                             { V : 2 } => "two",
                             (3, _) => "x",
                             (_, 4) => "y",
                             _ => "other" });
Console.WriteLine(c is { V : > 0 and < 9 });

class C
{
    public int V
    {
        get {
            Console.WriteLine("get");
            return 5;
        }
    }

    public void Deconstruct(out int a, out int b)
    {
        Console.WriteLine("split");
        a = b = 0;
    }
}
