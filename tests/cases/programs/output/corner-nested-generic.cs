var o = new Outer<int>.Inner<string>.Deep();
Console.WriteLine(o.Show(1, "s"));
Console.WriteLine(Outer<long>.Kind.B);
Outer<int>.D d = x => x + 1;
Console.WriteLine(d(1));
Console.WriteLine(new Impl().Run());
Console.WriteLine(new Shadow<int>().M("x"));

class Outer<T>
{
    public enum Kind
    {
        A,
        B
    }

    public delegate T D(T x);

    public class Inner<U>
    {
        public class Deep : Outer<U>
        {
            public string Show(T t, U u) => $"{t}{u}{typeof(T).Name}{typeof(D).Name}";
        }
    }
}

interface IHas
{
    class Helper
    {
        public int V = 3;
    }

    enum Mode
    {
        On
    }

    const int K = 2;
    static int F() => K;
}
interface IMore : IHas
{
    int Run() => new Helper().V;
}

class Impl : IMore
{
    public int Run() => new IMore.Helper().V + IHas.F();
}

class Shadow<T>
{
    public string M<T>(T t) => typeof(T).Name;
}
