new D();
new D(1);
Console.WriteLine(new S().A + " " + default(S).A + " " + (new S[1])[0].A + " " + Make<S>().A + " " + new S(2).B);
Console.WriteLine(G<int>.N++ + " " + G<int>.N + " " + G<string>.N);
static T Make<T>()

    where T : new() => new T(); static class U
{
    public static int L(string s)
    {
        Console.WriteLine(s);
        return 1;
    }
}

class B
{
    int x = U.L("B field");

    public B(int y = 0)
    {
        U.L("B ctor");
        V();
    }

    protected virtual void V() {}
}

class D : B
{
    int z = U.L("D field");
    int late;

    public D() : base(U.L("argument"))
    {
        late = 1;
    }

    public D(int q) : this()
    {
        U.L("chained");
    }

    protected override void V() => U.L($"V {z} {late}");
}

struct S
{
    public int A = 4, B;

    public S() {}

    public S(int b) : this()
    {
        B = b + A;
    }
}

class G<T>
{
    public static int N;

    static G()
    {
        U.L(typeof(T).Name);
    }
}
