var a = new A(1, "n");
a.Go();
Console.WriteLine(new A.Nested().Get());
Console.WriteLine(new B(3).F() + new B(3).G);
var c = new C(1);
c.Inc();
Console.WriteLine(c.Get);
Console.WriteLine(new D(4).Both);
Console.WriteLine(new Sub(5).Own);
Console.WriteLine(new R(1).Lazy());

class A(int x, string Math)
{
    public void Go()
    {
        Console.WriteLine(x + Math + nameof(x));
    }

    public class Nested
    {
        public int Get() => 2;
    }
}

class B(int x)
{
    public Func<int> F = () => x++;
    public int G => x;
}

class C(int x)
{
    public Action Inc = () => x++;
    public int Get => x;
}

class D(int x)
{
    int x = x * 2;
    public int Both => x;
}

class Top(int v)
{
    public int V => v;
}
class Sub(int v) : Top
(v++)
{
    public int Own => v * 10 + V;
}

record R(int X)
{
    public Func<int> Lazy = () => X;
}
