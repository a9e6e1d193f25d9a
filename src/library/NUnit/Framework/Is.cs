using NUnit.Framework.Constraints;

namespace NUnit.Framework;

/// <summary>Starts a constraint on what a value is.</summary>
public static class Is
{
    public static Constraint Null => new Constraint().Null;
    public static Constraint True => new Constraint().True;
    public static Constraint False => new Constraint().False;
    public static Constraint Zero => new Constraint().Zero;
    public static Constraint Positive => new Constraint().Positive;
    public static Constraint Negative => new Constraint().Negative;
    public static Constraint Empty => new Constraint().Empty;
    public static Constraint Unique => new Constraint().Unique;
    public static Constraint Ordered => new Constraint().Ordered;
    public static Constraint EqualTo(object expected) => new Constraint().EqualTo(expected);
    public static Constraint SameAs(object expected) => new Constraint().SameAs(expected);
    public static Constraint GreaterThan(object expected) => new Constraint().GreaterThan(expected);
    public static Constraint GreaterThanOrEqualTo(object expected) => new Constraint().GreaterThanOrEqualTo(expected);
    public static Constraint LessThan(object expected) => new Constraint().LessThan(expected);
    public static Constraint LessThanOrEqualTo(object expected) => new Constraint().LessThanOrEqualTo(expected);
    public static Constraint AtLeast(object expected) => new Constraint().AtLeast(expected);
    public static Constraint AtMost(object expected) => new Constraint().AtMost(expected);
    public static Constraint InRange(object from, object to) => new Constraint().InRange(from, to);
    public static Constraint AnyOf(params object[] expected) => new Constraint().AnyOf(expected);
    public static Constraint EquivalentTo(IEnumerable expected) => new Constraint().EquivalentTo(expected);
    public static Constraint SubsetOf(IEnumerable expected) => new Constraint().SubsetOf(expected);
    public static Constraint TypeOf<TExpected>() => new Constraint().TypeOf<TExpected>();
    public static Constraint InstanceOf<TExpected>() => new Constraint().InstanceOf<TExpected>();
    public static Constraint Not => new Constraint().Not;
    public static Constraint All => new Constraint().All;
}

/// <summary>Starts a constraint on the items or properties of a value.</summary>
public static class Has
{
    public static Constraint Member(object expected) => new Constraint().Member(expected);
    public static Constraint No => new Constraint().No;
    public static Constraint Count => new Constraint().Count;
    public static Constraint Length => new Constraint().Length;
    public static Constraint Message => new Constraint().Message;
    public static Constraint InnerException => new Constraint().InnerException;
    public static Constraint All => new Constraint().All;
    public static Constraint Some => new Constraint().Some;
    public static Constraint None => new Constraint().None;
    public static Constraint One => new Constraint().One;
    public static Constraint Exactly(int expectedCount) => new Constraint().Exactly(expectedCount);
}

/// <summary>Starts a constraint on what a string or a collection contains.</summary>
public static class Does
{
    public static Constraint Contain(object expected) => new Constraint().Contain(expected);
    public static Constraint Contain(string expected) => new Constraint().Contain(expected);
    public static Constraint StartWith(string expected) => new Constraint().StartWith(expected);
    public static Constraint EndWith(string expected) => new Constraint().EndWith(expected);
    public static Constraint Not => new Constraint().Not;
}

/// <summary>Starts a constraint on the exception that code throws.</summary>
public static class Throws
{
    public static Constraint Nothing => Constraint.OfException(false);
    public static Constraint Exception => Constraint.OfException(true);
    public static Constraint ArgumentException => TypeOf<System.ArgumentException>();
    public static Constraint ArgumentNullException => TypeOf<System.ArgumentNullException>();
    public static Constraint InvalidOperationException => TypeOf<System.InvalidOperationException>();
    public static Constraint TypeOf<TExpected>() => Constraint.OfException(true).TypeOf<TExpected>();
    public static Constraint InstanceOf<TExpected>() => Constraint.OfException(true).InstanceOf<TExpected>();
}
