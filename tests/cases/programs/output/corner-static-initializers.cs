Console.WriteLine(A.X + " " + B.Y);
try
{
    _ = Bad.V;
}
catch (TypeInitializationException e)
{
    Console.WriteLine(e.InnerException!.Message);
}
try
{
    Bad.M();
}
catch (TypeInitializationException)
{
    Console.WriteLine("again");
}
Console.WriteLine(Order.First + " " + Order.Second);
Console.WriteLine("before");
new Sub();
S s = default;
Console.WriteLine("made");
s.M();
Console.WriteLine(I.K);

class A
{
    public static int X = B.Y + 1;

    static A() {}
}

class B
{
    public static int Y = A.X + 1;

    static B() {}
}

class Bad
{
    public static int V;
    static Bad() => throw new Exception("bad");

    public static void M() {}
}

class Order
{
    public static int First = Second + 1, Second = 5;
}

class Top
{
    static Top() => Console.WriteLine("top");
}

class Sub : Top
{
    static Sub() => Console.WriteLine("sub");
}

struct S
{
    static S() => Console.WriteLine("s");

    public void M() {}
}

interface I
{
    static int K = 4;
}
