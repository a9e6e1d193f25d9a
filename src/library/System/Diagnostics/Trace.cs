namespace System.Diagnostics;

/// <summary>
/// Checks for any build. A failed one is a failure that nothing catches. What is written goes nowhere.
/// </summary>
public static class Trace
{
    /// <summary>A failure if the condition is false.</summary>
    [Conditional("TRACE")]
    public static void Assert(bool condition, [CallerArgumentExpression("condition")] string message = null)
    {
        if (!condition) Primitive.Fail(message ?? "");
    }

    [Conditional("TRACE")]
    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition) Primitive.Fail(message + " " + detailMessage);
    }

    [Conditional("TRACE")] public static void Fail(string message) { Primitive.Fail(message ?? ""); }
    [Conditional("TRACE")]
    public static void Fail(string message, string detailMessage) { Primitive.Fail(message + " " + detailMessage); }

    [Conditional("TRACE")] public static void Write(string message) { }
    [Conditional("TRACE")] public static void Write(object value) { value?.ToString(); }
    [Conditional("TRACE")] public static void Write(string message, string category) { }
    [Conditional("TRACE")] public static void WriteIf(bool condition, string message) { }
    [Conditional("TRACE")] public static void WriteLine(string message) { }
    [Conditional("TRACE")] public static void WriteLine(object value) { value?.ToString(); }
    [Conditional("TRACE")] public static void WriteLine(string message, string category) { }
    [Conditional("TRACE")] public static void WriteLineIf(bool condition, string message) { }
    [Conditional("TRACE")] public static void TraceInformation(string message) { }
    [Conditional("TRACE")] public static void TraceInformation(string format, params object[] args) { }
    [Conditional("TRACE")] public static void TraceWarning(string message) { }
    [Conditional("TRACE")] public static void TraceWarning(string format, params object[] args) { }
    [Conditional("TRACE")] public static void TraceError(string message) { }
    [Conditional("TRACE")] public static void TraceError(string format, params object[] args) { }
    [Conditional("TRACE")] public static void Indent() { }
    [Conditional("TRACE")] public static void Unindent() { }
    [Conditional("TRACE")] public static void Flush() { }
}
