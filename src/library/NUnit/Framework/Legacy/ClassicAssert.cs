namespace NUnit.Framework.Legacy;

/// <summary>NUnit's classic assertions. Assert has them too, as it does in NUnit 3.</summary>
public class ClassicAssert
{
    public static void IsTrue(bool? condition, string message = null) { Assert.Require(condition, Is.True, message); }
    public static void True(bool? condition, string message = null) { Assert.Require(condition, Is.True, message); }
    public static void IsFalse(bool? condition, string message = null) { Assert.Require(condition, Is.False, message); }
    public static void False(bool? condition, string message = null) { Assert.Require(condition, Is.False, message); }
    public static void IsNull(object anObject, string message = null) { Assert.Require(anObject, Is.Null, message); }
    public static void Null(object anObject, string message = null) { Assert.Require(anObject, Is.Null, message); }

    public static void IsNotNull(object anObject, string message = null)
    {
        Assert.Require(anObject, Is.Not.Null, message);
    }

    public static void NotNull(object anObject, string message = null)
    {
        Assert.Require(anObject, Is.Not.Null, message);
    }

    public static void AreEqual(object expected, object actual, string message = null)
    {
        Assert.Require(actual, Is.EqualTo(expected), message);
    }

    public static void AreEqual(double expected, double actual, double delta, string message = null)
    {
        Assert.Require(actual, Is.EqualTo(expected).Within(delta), message);
    }

    public static void AreNotEqual(object expected, object actual, string message = null)
    {
        Assert.Require(actual, Is.Not.EqualTo(expected), message);
    }

    public static void AreSame(object expected, object actual, string message = null)
    {
        Assert.Require(actual, Is.SameAs(expected), message);
    }

    public static void AreNotSame(object expected, object actual, string message = null)
    {
        Assert.Require(actual, Is.Not.SameAs(expected), message);
    }

    public static void Greater(object arg1, object arg2, string message = null)
    {
        Assert.Require(arg1, Is.GreaterThan(arg2), message);
    }

    public static void GreaterOrEqual(object arg1, object arg2, string message = null)
    {
        Assert.Require(arg1, Is.AtLeast(arg2), message);
    }

    public static void Less(object arg1, object arg2, string message = null)
    {
        Assert.Require(arg1, Is.LessThan(arg2), message);
    }

    public static void LessOrEqual(object arg1, object arg2, string message = null)
    {
        Assert.Require(arg1, Is.AtMost(arg2), message);
    }

    public static void Zero(object actual, string message = null) { Assert.Require(actual, Is.Zero, message); }
    public static void NotZero(object actual, string message = null) { Assert.Require(actual, Is.Not.Zero, message); }

    public static void IsEmpty(IEnumerable collection, string message = null)
    {
        Assert.Require(collection, Is.Empty, message);
    }

    public static void IsNotEmpty(IEnumerable collection, string message = null)
    {
        Assert.Require(collection, Is.Not.Empty, message);
    }

    public static void Contains(object expected, IEnumerable actual, string message = null)
    {
        Assert.Require(actual, Has.Member(expected), message);
    }

    public static void IsInstanceOf<TExpected>(object actual, string message = null)
    {
        Assert.Require(actual, Is.InstanceOf<TExpected>(), message);
    }
}
