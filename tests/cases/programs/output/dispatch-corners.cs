Console.WriteLine($"{((A)new D()).Name()} {((C)new D()).Name()} {((IName)new D()).Name()} {((IName)new E()).Name()}");
Console.WriteLine($"{new B().Self().Only} {((A)new B()).Self().Name()}");
A sized = new B { Size = 4 };
Console.WriteLine(sized.Size);

Console.WriteLine($"{Both(new Twin<int>(), 1)} {Both(new Twin<string>(), "")}");
Console.WriteLine($"{((IGreet)new Plain()).Greet()} {((IGreet)new Loud()).Greet()} {((IGreet)new Late()).Greet()}");

ISource<object> source = new Sources();
Console.WriteLine($"{source.Get()} {((ISource<Exception>)new Sources()).Get().Message}");
IList<object> objects = new[] { "x", "y" };
Console.WriteLine($"{objects[1]} {objects.Count} {objects.Contains("x")} {objects is IEnumerable<string>} {objects is int[]}");
try { objects[0] = 1; } catch (ArrayTypeMismatchException) { Console.WriteLine("mismatch"); }

Console.WriteLine($"{Sum(new Money(2), new Money(3)).Cents} {Describe<Money>()}");
Visitor visitor = new Namer();
Console.WriteLine($"{visitor.Visit<int>(null)} {visitor.Visit<long>(5)} {visitor.Make<Plain>() is Plain}");

static string Both<T>(Overloads<T> target, T value) => target.Take(value) + target.Take(0);
static T Sum<T>(T a, T b) where T : IAdd<T> => T.Zero + a + b;
static string Describe<T>() where T : IAdd<T> => T.Kind;

interface IName { string Name(); }

class A : IName
{
    public virtual string Name() => "A";
    public virtual A Self() => this;
    public virtual int Size { get; set; }
}

class B : A
{
    public string Only => "only";
    public override string Name() => "B";
    public override B Self() => this;
    public override int Size => base.Size * 2;
}

class C : B { public new virtual string Name() => "C"; }
class D : C { public override string Name() => "D"; }
class E : D, IName { }

class Overloads<T>
{
    public virtual string Take(T value) => "t";
    public virtual string Take(int value) => "i";
}

class Twin<T> : Overloads<T> { public override string Take(int value) => "I"; }

interface IGreet { string Greet() => "hello"; }
interface IShout : IGreet { string IGreet.Greet() => "HELLO"; }
class Plain : IGreet { }
class Loud : Plain, IShout { }
class Late : Plain { public string Greet() => "never"; }

interface ISource<out T> { T Get(); }

class Sources : ISource<string>, ISource<Exception>
{
    string ISource<string>.Get() => "text";
    public Exception Get() => new("fault");
}

interface IAdd<T> where T : IAdd<T>
{
    static abstract T Zero { get; }
    static abstract T operator +(T a, T b);
    static virtual string Kind => "addable";
}

record struct Money(int Cents) : IAdd<Money>
{
    static Money IAdd<Money>.Zero => new(100);
    public static Money operator +(Money a, Money b) => new(a.Cents + b.Cents);
}

abstract class Visitor
{
    public abstract string Visit<T>(T? value) where T : struct;
    public abstract T Make<T>() where T : new();
}

class Namer : Visitor
{
    public override string Visit<U>(U? value) => typeof(U).Name + value.HasValue;
    public override U Make<U>() => new U();
}
