namespace Microsoft.VisualStudio.TestTools.UnitTesting;

/// <summary>A failed assertion.</summary>
public class AssertFailedException : Exception
{
    public AssertFailedException() { }
    public AssertFailedException(string msg) : base(msg) { }
    public AssertFailedException(string msg, Exception ex) : base(msg, ex) { }
}

/// <summary>MSTest's assertions. One that fails throws.</summary>
public sealed class Assert
{
    public static void Fail(string message = "") { Failed("Assert.Fail", "", message); }

    public static void IsTrue(bool? condition, string message = "")
    {
        if (condition != true) Failed("Assert.IsTrue", "", message);
    }

    public static void IsFalse(bool? condition, string message = "")
    {
        if (condition != false) Failed("Assert.IsFalse", "", message);
    }

    public static void IsNull(object value, string message = "")
    {
        if (value != null) Failed("Assert.IsNull", "", message);
    }

    public static void IsNotNull(object value, string message = "")
    {
        if (value == null) Failed("Assert.IsNotNull", "", message);
    }

    public static void AreSame(object expected, object actual, string message = "")
    {
        if (expected != actual) Failed("Assert.AreSame", "", message);
    }

    public static void AreNotSame(object notExpected, object actual, string message = "")
    {
        if (notExpected == actual) Failed("Assert.AreNotSame", "", message);
    }

    /// <summary>
    /// By Equals, so collections are equal only if they are the same. CollectionAssert compares items.
    /// </summary>
    public static void AreEqual<T>(T expected, T actual, string message = "")
    {
        if (!Equality.AreEqual<T>(expected, actual))
            Failed("Assert.AreEqual", "Expected:<" + expected + ">. Actual:<" + actual + ">. ", message);
    }

    public static void AreEqual(double expected, double actual, double delta, string message = "")
    {
        if (!(Math.Abs(expected - actual) <= delta)) AreEqual<double>(expected, actual, message);
    }

    public static void AreNotEqual<T>(T notExpected, T actual, string message = "")
    {
        if (Equality.AreEqual<T>(notExpected, actual))
            Failed("Assert.AreNotEqual", "Expected any value except:<" + notExpected + ">. ", message);
    }

    public static T IsInstanceOfType<T>(object value, string message = "")
    {
        if (!(value is T))
            Failed("Assert.IsInstanceOfType",
                "Expected type:<" + typeof(T) + ">. Actual type:<" + Testing.NameOf(value) + ">. ", message);
        return (T)value;
    }

    public static void IsNotInstanceOfType<T>(object value, string message = "")
    {
        if (value is T) Failed("Assert.IsNotInstanceOfType", "", message);
    }

    public static void IsGreaterThan<T>(T lowerBound, T value, string message = "") where T : IComparable<T>
    {
        Bounded<T>("IsGreaterThan", value.CompareTo(lowerBound) > 0, value, message);
    }

    public static void IsGreaterThanOrEqualTo<T>(T lowerBound, T value, string message = "") where T : IComparable<T>
    {
        Bounded<T>("IsGreaterThanOrEqualTo", value.CompareTo(lowerBound) >= 0, value, message);
    }

    public static void IsLessThan<T>(T upperBound, T value, string message = "") where T : IComparable<T>
    {
        Bounded<T>("IsLessThan", value.CompareTo(upperBound) < 0, value, message);
    }

    public static void IsLessThanOrEqualTo<T>(T upperBound, T value, string message = "") where T : IComparable<T>
    {
        Bounded<T>("IsLessThanOrEqualTo", value.CompareTo(upperBound) <= 0, value, message);
    }

    public static void IsEmpty<T>(IEnumerable<T> collection, string message = "")
    {
        HasCount<T>(0, collection, message);
    }

    public static void IsNotEmpty<T>(IEnumerable<T> collection, string message = "")
    {
        if (!Enumerable.Any<T>(collection)) Failed("Assert.IsNotEmpty", "", message);
    }

    public static void Contains<T>(T expected, IEnumerable<T> collection, string message = "")
    {
        if (!Enumerable.Contains<T>(collection, expected)) Failed("Assert.Contains", "", message);
    }

    public static void DoesNotContain<T>(T expected, IEnumerable<T> collection, string message = "")
    {
        if (Enumerable.Contains<T>(collection, expected)) Failed("Assert.DoesNotContain", "", message);
    }

    public static void Contains(string substring, string value, string message = "")
    {
        StringAssert.Contains(value, substring, message);
    }

    public static void HasCount<T>(int expected, IEnumerable<T> collection, string message = "")
    {
        int count = Enumerable.Count<T>(collection);
        if (count != expected)
            Failed("Assert.HasCount", "Expected collection of size " + expected + ". Actual: " + count + ". ", message);
    }

    /// <summary>
    /// That the code throws this type or a derived one. ThrowsExactly and ThrowsException accept only the type itself.
    /// </summary>
    public static T Throws<T>(Action action, string message = "") where T : Exception =>
        Caught<T>(Testing.Thrown(action), false, message);
    public static T Throws<T>(Func<object> action, string message = "") where T : Exception =>
        Caught<T>(Testing.Thrown(() => { action(); }), false, message);
    public static T ThrowsExactly<T>(Action action, string message = "") where T : Exception =>
        Caught<T>(Testing.Thrown(action), true, message);
    public static T ThrowsExactly<T>(Func<object> action, string message = "") where T : Exception =>
        Caught<T>(Testing.Thrown(() => { action(); }), true, message);
    public static T ThrowsException<T>(Action action, string message = "") where T : Exception =>
        ThrowsExactly<T>(action, message);
    public static T ThrowsException<T>(Func<object> action, string message = "") where T : Exception =>
        ThrowsExactly<T>(action, message);
    public static async Task<T> ThrowsAsync<T>(Func<Task> action, string message = "") where T : Exception =>
        Caught<T>(await Testing.ThrownAsync(action), false, message);
    public static async Task<T> ThrowsExactlyAsync<T>(Func<Task> action, string message = "") where T : Exception =>
        Caught<T>(await Testing.ThrownAsync(action), true, message);
    public static Task<T> ThrowsExceptionAsync<T>(Func<Task> action, string message = "") where T : Exception =>
        ThrowsExactlyAsync<T>(action, message);

    internal static void Failed(string call, string cause, string message)
    {
        throw new AssertFailedException(call + " failed. " + cause + message);
    }

    private static void Bounded<T>(string call, bool holds, T value, string message)
    {
        if (!holds) Failed("Assert." + call, "Actual:<" + value + ">. ", message);
    }

    private static T Caught<T>(Exception thrown, bool isExact, string message) where T : Exception
    {
        if (isExact ? !Testing.IsExactly<T>(thrown) : !(thrown is T))
            Failed("Assert.Throws",
                "Expected exception type:<" + typeof(T) + ">. "
                + (thrown == null ? "None was thrown. " : "Actual:<" + thrown.GetType() + ">. "), message);
        return (T)thrown;
    }
}

/// <summary>MSTest's assertions about the items of collections.</summary>
public sealed class CollectionAssert
{
    public static void AreEqual(ICollection expected, ICollection actual, string message = "")
    {
        Require("AreEqual", AreInStep(expected, actual), actual, message);
    }

    public static void AreNotEqual(ICollection notExpected, ICollection actual, string message = "")
    {
        Require("AreNotEqual", !AreInStep(notExpected, actual), actual, message);
    }

    public static void AreEquivalent(ICollection expected, ICollection actual, string message = "")
    {
        Require("AreEquivalent", Testing.HaveSameItems(expected, actual, AreSame), actual, message);
    }

    public static void IsSubsetOf(ICollection subset, ICollection superset, string message = "")
    {
        Require("IsSubsetOf", Testing.Surplus(subset, superset, AreSame) >= 0, subset, message);
    }

    public static void Contains(ICollection collection, object element, string message = "")
    {
        Require("Contains", Testing.ItemsOf(collection).Contains(element), collection, message);
    }

    public static void DoesNotContain(ICollection collection, object element, string message = "")
    {
        Require("DoesNotContain", !Testing.ItemsOf(collection).Contains(element), collection, message);
    }

    public static void AllItemsAreUnique(ICollection collection, string message = "")
    {
        Require("AllItemsAreUnique", Testing.AreUnique(collection, AreSame), collection, message);
    }

    public static void AllItemsAreNotNull(ICollection collection, string message = "")
    {
        Require("AllItemsAreNotNull", !Testing.ItemsOf(collection).Contains(null), collection, message);
    }

    private static bool AreSame(object first, object second) => Equals(first, second);

    private static bool AreInStep(object expected, object actual) =>
        expected is ICollection left && actual is ICollection right ? Testing.AreInStep(left, right, AreInStep)
            : Equals(expected, actual);

    private static void Require(string call, bool holds, ICollection actual, string message)
    {
        if (!holds) Assert.Failed("CollectionAssert." + call, "Actual:<" + Testing.Show(actual) + ">. ", message);
    }
}

/// <summary>MSTest's assertions about strings.</summary>
public sealed class StringAssert
{
    public static void Contains(string value, string substring, string message = "")
    {
        Require("Contains", value != null && value.Contains(substring), value, message);
    }

    public static void StartsWith(string value, string substring, string message = "")
    {
        Require("StartsWith", value != null && value.StartsWith(substring), value, message);
    }

    public static void EndsWith(string value, string substring, string message = "")
    {
        Require("EndsWith", value != null && value.EndsWith(substring), value, message);
    }

    private static void Require(string call, bool holds, string value, string message)
    {
        if (!holds) Assert.Failed("StringAssert." + call, "Actual:<" + value + ">. ", message);
    }
}
