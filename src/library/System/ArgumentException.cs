namespace System;

/// <summary>An argument is not valid.</summary>
public class ArgumentException : SystemException
{
    private readonly string paramName;

    public ArgumentException() : this(null, null, null) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }

    public ArgumentException(string message, string paramName, Exception innerException)
        : base(message ?? "Value does not fall within the expected range.", innerException)
    {
        this.paramName = paramName;
    }

    public virtual string ParamName => paramName;
    public override string Message =>
        string.IsNullOrEmpty(paramName) ? message : message + " (Parameter '" + paramName + "')";

    public static void ThrowIfNullOrEmpty(
        string argument, [CallerArgumentExpression("argument")] string paramName = null)
    {
        Check.NotNull(argument, paramName);
        if (argument.Length == 0) throw new ArgumentException("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(
        string argument, [CallerArgumentExpression("argument")] string paramName = null)
    {
        Check.NotNull(argument, paramName);
        if (string.IsNullOrWhiteSpace(argument))
            throw new ArgumentException(
                "The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }
}

/// <summary>An argument is null.</summary>
public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : base("Value cannot be null.") { }
    public ArgumentNullException(string paramName) : base("Value cannot be null.", paramName) { }

    public ArgumentNullException(string paramName, string message) : base(message ?? "Value cannot be null.", paramName)
    {
    }

    public ArgumentNullException(string message, Exception innerException)
        : base(message ?? "Value cannot be null.", innerException)
    {
    }

    [Inlined]
    public static void ThrowIfNull(object argument, [CallerArgumentExpression("argument")] string paramName = null)
    {
        Check.NotNull(argument, paramName);
    }
}

/// <summary>An argument is too large or too small.</summary>
public class ArgumentOutOfRangeException : ArgumentException
{
    private const string Standard = "Specified argument was out of the range of valid values.";

    private readonly object actualValue;

    public ArgumentOutOfRangeException() : base(Standard) { }
    public ArgumentOutOfRangeException(string paramName) : base(Standard, paramName) { }
    public ArgumentOutOfRangeException(string paramName, string message) : base(message ?? Standard, paramName) { }

    public ArgumentOutOfRangeException(string message, Exception innerException)
        : base(message ?? Standard, innerException)
    {
    }

    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : base(message ?? Standard, paramName)
    {
        this.actualValue = actualValue;
    }

    public virtual object ActualValue => actualValue;
    public override string Message =>
        actualValue == null ? base.Message : base.Message + "\nActual value was " + actualValue.ToString() + ".";

    public static void ThrowIfZero<T>(T value, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(default(T)) == 0) throw Broken(paramName, value, "be a non-zero value.");
    }

    public static void ThrowIfNegative<T>(T value, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(default(T)) < 0) throw Broken(paramName, value, "be a non-negative value.");
    }

    public static void ThrowIfNegativeOrZero<T>(T value, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(default(T)) <= 0) throw Broken(paramName, value, "be a non-negative and non-zero value.");
    }

    public static void ThrowIfEqual<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null)
    {
        if (Equality.AreEqual<T>(value, other)) throw Broken(paramName, value, "not be equal to '" + other + "'.");
    }

    public static void ThrowIfNotEqual<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null)
    {
        if (!Equality.AreEqual<T>(value, other)) throw Broken(paramName, value, "be equal to '" + other + "'.");
    }

    public static void ThrowIfGreaterThan<T>(
        T value, T other, [CallerArgumentExpression("value")] string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) > 0) throw Broken(paramName, value, "be less than or equal to '" + other + "'.");
    }

    public static void ThrowIfGreaterThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression("value")] string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) >= 0) throw Broken(paramName, value, "be less than '" + other + "'.");
    }

    public static void ThrowIfLessThan<T>(T value, T other, [CallerArgumentExpression("value")] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) < 0) throw Broken(paramName, value, "be greater than or equal to '" + other + "'.");
    }

    public static void ThrowIfLessThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression("value")] string paramName = null) where T : IComparable<T>
    {
        if (value.CompareTo(other) <= 0) throw Broken(paramName, value, "be greater than '" + other + "'.");
    }

    private static Exception Broken(string name, object value, string rule) =>
        new ArgumentOutOfRangeException(name, value, name + " ('" + value + "') must " + rule);
}
