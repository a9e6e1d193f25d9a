using NUnit.Framework.Constraints;

namespace NUnit.Framework;

/// <summary>Code that an assertion runs.</summary>
public delegate void TestDelegate();
/// <summary>Asynchronous code that an assertion runs, and waits for.</summary>
public delegate Task AsyncTestDelegate();

/// <summary>A failed assertion.</summary>
public class AssertionException : Exception
{
    public AssertionException(string message) : base(message) { }
    public AssertionException(string message, Exception inner) : base(message, inner) { }
}

/// <summary>NUnit's assertions. One that fails throws.</summary>
public class Assert : NUnit.Framework.Legacy.ClassicAssert
{
    public static void Fail(string message = "") { throw new AssertionException(message); }

    public static void That(bool condition, string message = null)
    {
        if (!condition) Failed("Expected: True. But was: False", message);
    }

    public static void That<TActual>(TActual actual, Constraint expression, string message = null)
    {
        if (expression.IsAboutException && actual is Delegate code)
            Require(Testing.Thrown(AsAction(code)), expression, message);
        else Require(actual, expression, message);
    }

    public static void That(TestDelegate code, Constraint constraint, string message = null)
    {
        That<TestDelegate>(code, constraint, message);
    }

    public static void That<TActual>(ActualValueDelegate<Task<TActual>> del, Constraint expr, string message = null)
    {
        That<TActual>(() => del().GetAwaiter().GetResult(), expr, message);
    }

    public static void That<TActual>(ActualValueDelegate<TActual> del, Constraint expr, string message = null)
    {
        if (expr.IsAboutException) Require(Testing.Thrown(() => Finish<TActual>(del())), expr, message);
        else Require(del(), expr, message);
    }

    /// <summary>Runs the code. Its first failure ends it.</summary>
    public static void Multiple(TestDelegate testDelegate) { testDelegate(); }
    public static void Multiple(AsyncTestDelegate testDelegate) { Finish<Task>(testDelegate()); }

    /// <summary>That the code throws exactly this type. Catch accepts a derived one too.</summary>
    public static TActual Throws<TActual>(TestDelegate code, string message = null) where TActual : Exception =>
        (TActual)Caught(code, NUnit.Framework.Throws.TypeOf<TActual>(), message);
    public static TActual Catch<TActual>(TestDelegate code, string message = null) where TActual : Exception =>
        (TActual)Caught(code, NUnit.Framework.Throws.InstanceOf<TActual>(), message);
    public static Exception Catch(TestDelegate code, string message = null) => Catch<Exception>(code, message);

    public static void DoesNotThrow(TestDelegate code, string message = null)
    {
        Caught(code, NUnit.Framework.Throws.Nothing, message);
    }

    /// <summary>These block until the code has finished.</summary>
    public static TActual ThrowsAsync<TActual>(AsyncTestDelegate code, string message = null)
        where TActual : Exception =>
        Throws<TActual>(() => Finish<Task>(code()), message);
    public static TActual CatchAsync<TActual>(AsyncTestDelegate code, string message = null)
        where TActual : Exception =>
        Catch<TActual>(() => Finish<Task>(code()), message);

    public static void DoesNotThrowAsync(AsyncTestDelegate code, string message = null)
    {
        DoesNotThrow(() => Finish<Task>(code()), message);
    }

    internal static void Require(object actual, Constraint constraint, string message)
    {
        string complaint = constraint.Complaint(actual);
        if (complaint != null) Failed(complaint, message);
    }

    private static void Failed(string complaint, string message)
    {
        Fail(string.IsNullOrEmpty(message) ? complaint : message + ". " + complaint);
    }

    private static Exception Caught(TestDelegate code, Constraint constraint, string message)
    {
        Exception thrown = Testing.Thrown(() => code());
        Require(thrown, constraint, message);
        return thrown;
    }

    private static void Finish<T>(T result)
    {
        if (Intrinsic.IsSubtype<T, Task>()) ((Task)(object)result).GetAwaiter().GetResult();
    }

    private static Action AsAction(Delegate code)
    {
        if (code is TestDelegate test) return () => test();
        if (code is Func<Task> asynchronous) return () => Finish<Task>(asynchronous());
        if (code is AsyncTestDelegate asynchronousTest) return () => Finish<Task>(asynchronousTest());
        if (!(code is Action))
            Primitive.Cut("a delegate of the type " + code.GetType() + " can be run only by reflection");
        return (Action)code;
    }
}

/// <summary>NUnit's classic assertions about the items of collections.</summary>
public class CollectionAssert
{
    public static void AreEqual(IEnumerable expected, IEnumerable actual, string message = null)
    {
        Assert.Require(Testing.ItemsOf(actual), Is.EqualTo(Testing.ItemsOf(expected)), message);
    }

    public static void AreNotEqual(IEnumerable expected, IEnumerable actual, string message = null)
    {
        Assert.Require(Testing.ItemsOf(actual), Is.Not.EqualTo(Testing.ItemsOf(expected)), message);
    }

    public static void AreEquivalent(IEnumerable expected, IEnumerable actual, string message = null)
    {
        Assert.Require(actual, Is.EquivalentTo(expected), message);
    }

    public static void IsSubsetOf(IEnumerable subset, IEnumerable superset, string message = null)
    {
        Assert.Require(subset, Is.SubsetOf(superset), message);
    }

    public static void Contains(IEnumerable collection, object actual, string message = null)
    {
        Assert.Require(collection, Has.Member(actual), message);
    }

    public static void DoesNotContain(IEnumerable collection, object actual, string message = null)
    {
        Assert.Require(collection, Has.No.Member(actual), message);
    }

    public static void IsEmpty(IEnumerable collection, string message = null)
    {
        Assert.Require(collection, Is.Empty, message);
    }

    public static void IsNotEmpty(IEnumerable collection, string message = null)
    {
        Assert.Require(collection, Is.Not.Empty, message);
    }

    public static void AllItemsAreUnique(IEnumerable collection, string message = null)
    {
        Assert.Require(collection, Is.Unique, message);
    }

    public static void IsOrdered(IEnumerable collection, string message = null)
    {
        Assert.Require(collection, Is.Ordered, message);
    }
}
