namespace Xunit;

/// <summary>xUnit's assertions. One that fails throws.</summary>
public class Assert
{
    public static void Fail(string message = null)
    {
        throw new Xunit.Sdk.XunitException(message ?? "Assert.Fail() Failure");
    }

    public static void True(bool condition) { True(condition, null); }
    public static void True(bool? condition) { True(condition == true, null); }
    public static void True(bool? condition, string userMessage) { True(condition == true, userMessage); }

    public static void True(bool condition, string userMessage)
    {
        if (!condition) Fail(userMessage ?? "Assert.True() Failure");
    }

    public static void False(bool condition) { False(condition, null); }
    public static void False(bool? condition) { False(condition != false, null); }
    public static void False(bool? condition, string userMessage) { False(condition != false, userMessage); }

    public static void False(bool condition, string userMessage)
    {
        if (condition) Fail(userMessage ?? "Assert.False() Failure");
    }

    public static void Null(object @object) { if (@object != null) Failed("Null", "Value is not null"); }
    public static void NotNull(object @object) { if (@object == null) Failed("NotNull", "Value is null"); }

    public static void Same(object expected, object actual)
    {
        if (expected != actual) Failed("Same", "Values are not the same instance");
    }

    public static void NotSame(object expected, object actual)
    {
        if (expected == actual) Failed("NotSame", "Values are the same instance");
    }

    /// <summary>Collections are equal if their items are.</summary>
    public static void Equal<T>(T expected, T actual)
    {
        if (!AreEqual<T>(expected, actual)) Differ<T>(expected, actual);
    }

    public static void Equal<T>(T expected, T actual, IEqualityComparer<T> comparer)
    {
        if (!comparer.Equals(expected, actual)) Differ<T>(expected, actual);
    }

    public static void Equal<T>(IEnumerable<T> expected, IEnumerable<T> actual)
    {
        if (!HaveEqualItems<T>(expected, actual)) Differ<object>(expected, actual);
    }

    public static void Equal(string expected, string actual)
    {
        if (expected != actual) Differ<string>(expected, actual);
    }

    public static void Equal(double expected, double actual, int precision)
    {
        Equal<double>(Math.Round(expected, precision), Math.Round(actual, precision));
    }

    public static void Equal(decimal expected, decimal actual, int precision)
    {
        Equal<decimal>(Math.Round(expected, precision), Math.Round(actual, precision));
    }

    public static void Equal(double expected, double actual, double tolerance)
    {
        if (!expected.Equals(actual) && !(Math.Abs(expected - actual) <= tolerance)) Differ<double>(expected, actual);
    }

    public static void NotEqual<T>(T expected, T actual)
    {
        if (AreEqual<T>(expected, actual)) Failed("NotEqual", "Values are equal: " + Show<T>(actual));
    }

    public static void NotEqual<T>(IEnumerable<T> expected, IEnumerable<T> actual)
    {
        if (HaveEqualItems<T>(expected, actual)) Failed("NotEqual", "Collections are equal");
    }

    public static void InRange<T>(T actual, T low, T high) where T : IComparable
    {
        if (!IsInRange<T>(actual, low, high))
            Failed("InRange", "Value " + actual + " is not in the range " + low + " - " + high);
    }

    public static void NotInRange<T>(T actual, T low, T high) where T : IComparable
    {
        if (IsInRange<T>(actual, low, high))
            Failed("NotInRange", "Value " + actual + " is in the range " + low + " - " + high);
    }

    public static T IsType<T>(object @object)
    {
        if (!Testing.IsExactly<T>(@object))
            Failed("IsType", "Expected " + typeof(T) + ", but it is " + Testing.NameOf(@object));
        return (T)@object;
    }

    public static T IsAssignableFrom<T>(object @object)
    {
        if (!(@object is T))
            Failed("IsAssignableFrom", "Expected " + typeof(T) + ", but it is " + Testing.NameOf(@object));
        return (T)@object;
    }

    public static void IsNotType<T>(object @object)
    {
        if (Testing.IsExactly<T>(@object)) Failed("IsNotType", "Value is the exact type");
    }

    public static void Contains(string expectedSubstring, string actualString)
    {
        if (actualString == null || !actualString.Contains(expectedSubstring))
            Failed("Contains", "Sub-string not found");
    }

    public static void DoesNotContain(string expectedSubstring, string actualString)
    {
        if (actualString != null && actualString.Contains(expectedSubstring))
            Failed("DoesNotContain", "Sub-string found");
    }

    public static void StartsWith(string expectedStartString, string actualString)
    {
        if (actualString == null || !actualString.StartsWith(expectedStartString))
            Failed("StartsWith", "String start does not match");
    }

    public static void EndsWith(string expectedEndString, string actualString)
    {
        if (actualString == null || !actualString.EndsWith(expectedEndString))
            Failed("EndsWith", "String end does not match");
    }

    public static void Empty(IEnumerable collection)
    {
        if (Testing.ItemsOf(collection).Count != 0) Failed("Empty", "Collection was not empty");
    }

    public static void NotEmpty(IEnumerable collection)
    {
        if (Testing.ItemsOf(collection).Count == 0) Failed("NotEmpty", "Collection was empty");
    }

    public static void Contains<T>(T expected, IEnumerable<T> collection)
    {
        if (!Has<T>(collection, expected)) Failed("Contains", "Item not found in collection: " + Show<T>(expected));
    }

    public static void DoesNotContain<T>(T expected, IEnumerable<T> collection)
    {
        if (Has<T>(collection, expected)) Failed("DoesNotContain", "Item found in collection: " + Show<T>(expected));
    }

    public static void Contains<T>(IEnumerable<T> collection, Predicate<T> filter)
    {
        if (!Enumerable.Any<T>(collection, item => filter(item)))
            Failed("Contains", "Filter not matched in collection");
    }

    public static void DoesNotContain<T>(IEnumerable<T> collection, Predicate<T> filter)
    {
        if (Enumerable.Any<T>(collection, item => filter(item)))
            Failed("DoesNotContain", "Filter matched in collection");
    }

    public static void Distinct<T>(IEnumerable<T> collection)
    {
        if (!Testing.AreUnique(collection, (a, b) => AreEqual<T>((T)a, (T)b)))
            Failed("Distinct", "Duplicate item found");
    }

    public static T Single<T>(IEnumerable<T> collection, Predicate<T> predicate) =>
        Single<T>(Enumerable.Where<T>(collection, item => predicate(item)));

    public static T Single<T>(IEnumerable<T> collection)
    {
        List<object> items = Testing.ItemsOf(collection);
        if (items.Count != 1)
            Failed("Single", items.Count == 0 ? "The collection was empty"
                : "The collection contained " + items.Count + " items");
        return (T)items[0];
    }

    public static void All<T>(IEnumerable<T> collection, Action<T> action)
    {
        Exception first = null;
        foreach (T item in collection)
        {
            Exception thrown = Testing.Thrown(() => action(item));
            if (first == null) first = thrown;
        }
        if (first != null) Failed("All", first.Message);
    }

    public static void Collection<T>(IEnumerable<T> collection, params Action<T>[] elementInspectors)
    {
        List<object> items = Testing.ItemsOf(collection);
        if (items.Count != elementInspectors.Length)
            Failed("Collection", "Expected " + elementInspectors.Length + " items, but there are " + items.Count);
        for (int i = 0; i < items.Count; i++)
        {
            Exception thrown = Testing.Thrown(() => elementInspectors[i]((T)items[i]));
            if (thrown != null) Failed("Collection", "Item " + i + ": " + thrown.Message);
        }
    }

    /// <summary>That the code throws exactly this type. ThrowsAny accepts a derived one too.</summary>
    public static T Throws<T>(Action testCode) where T : Exception =>
        Caught<T>("Throws", Record.Exception(testCode), true);
    public static T Throws<T>(Func<object> testCode) where T : Exception =>
        Caught<T>("Throws", Record.Exception(testCode), true);
    public static T Throws<T>(string paramName, Action testCode) where T : ArgumentException =>
        Named<T>(paramName, Throws<T>(testCode));
    public static T Throws<T>(string paramName, Func<object> testCode) where T : ArgumentException =>
        Named<T>(paramName, Throws<T>(testCode));
    public static T ThrowsAny<T>(Action testCode) where T : Exception =>
        Caught<T>("ThrowsAny", Record.Exception(testCode), false);
    public static T ThrowsAny<T>(Func<object> testCode) where T : Exception =>
        Caught<T>("ThrowsAny", Record.Exception(testCode), false);
    public static async Task<T> ThrowsAsync<T>(Func<Task> testCode) where T : Exception =>
        Caught<T>("Throws", await Testing.ThrownAsync(testCode), true);
    public static async Task<T> ThrowsAnyAsync<T>(Func<Task> testCode) where T : Exception =>
        Caught<T>("ThrowsAny", await Testing.ThrownAsync(testCode), false);

    private static void Failed(string call, string cause) { Fail("Assert." + call + "() Failure: " + cause); }

    private static void Differ<T>(T expected, T actual)
    {
        Failed("Equal", "Values differ. Expected: " + Show<T>(expected) + ", actual: " + Show<T>(actual));
    }

    private static string Show<T>(T value) =>
        Intrinsic.IsValueType<T>() ? Interleave.Text.Of<T>(value) : Testing.Show(value);
    private static bool IsInRange<T>(T value, T low, T high) =>
        Equality.Compare<T>(low, value) <= 0 && Equality.Compare<T>(value, high) <= 0;
    private static bool Has<T>(IEnumerable<T> items, T wanted) =>
        items is ISet<T> set ? set.Contains(wanted) : Enumerable.Any<T>(items, item => AreEqual<T>(wanted, item));

    private static bool AreEqual<T>(T expected, T actual)
    {
        if (Equality.AreEqual<T>(expected, actual)) return true;
        if (Intrinsic.IsValueType<T>() || Intrinsic.IsSubtype<T, IEquatable<T>>()) return false;
        else return Testing.AreAlike(expected, actual, (a, b) => Equals(a, b));
    }

    private static bool HaveEqualItems<T>(IEnumerable<T> expected, IEnumerable<T> actual)
    {
        if (expected == null || actual == null) return expected == actual;
        Func<object, object, bool> areEqual = (a, b) => AreEqual<T>((T)a, (T)b);
        return expected is IUnordered && actual is IUnordered ? Testing.HaveSameItems(expected, actual, areEqual)
            : Testing.AreInStep(expected, actual, areEqual);
    }

    private static T Caught<T>(string call, Exception thrown, bool isExact) where T : Exception
    {
        if (thrown == null) Failed(call, "No exception was thrown. Expected: " + typeof(T));
        if (isExact ? !Testing.IsExactly<T>(thrown) : !(thrown is T))
            Failed(call, "Expected " + typeof(T) + ", but it threw " + thrown.GetType() + ": " + thrown.Message);
        return (T)thrown;
    }

    private static T Named<T>(string paramName, T thrown) where T : ArgumentException
    {
        if (thrown.ParamName != paramName) Failed("Throws", "Incorrect parameter name: " + thrown.ParamName);
        return thrown;
    }
}
