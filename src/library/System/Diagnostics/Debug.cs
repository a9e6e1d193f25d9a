namespace System.Diagnostics;

/// <summary>
/// Checks for a debug build. A failed one is a failure that nothing catches. What is written goes nowhere.
/// </summary>
public static class Debug
{
    /// <summary>A failure if the condition is false.</summary>
    [Conditional("DEBUG")]
    public static void Assert(
        bool condition, [OnlyIfFalse] [CallerArgumentExpression("condition")] string message = null)
    {
        if (!condition) Primitive.Fail(message ?? "");
    }

    [Conditional("DEBUG")]
    public static void Assert(bool condition, [OnlyIfFalse] string message, [OnlyIfFalse] string detailMessage)
    {
        if (!condition) Primitive.Fail(message + " " + detailMessage);
    }

    [Conditional("DEBUG")] public static void Fail(string message) { Primitive.Fail(message ?? ""); }
    [Conditional("DEBUG")]
    public static void Fail(string message, string detailMessage) { Primitive.Fail(message + " " + detailMessage); }

    [Conditional("DEBUG")] public static void Write(string message) { }
    [Conditional("DEBUG")] public static void Write(object value) { value?.ToString(); }
    [Conditional("DEBUG")] public static void Write(string message, string category) { }
    [Conditional("DEBUG")] public static void WriteIf(bool condition, [OnlyIfFalse] string message) { }
    [Conditional("DEBUG")] public static void WriteLine(string message) { }
    [Conditional("DEBUG")] public static void WriteLine(object value) { value?.ToString(); }
    [Conditional("DEBUG")] public static void WriteLine(string message, string category) { }
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, [OnlyIfFalse] string message) { }
    [Conditional("DEBUG")]
    public static void WriteLine(string format, params object[] args) { string.Format(format, args); }
    [Conditional("DEBUG")] public static void Print(string message) { }
    [Conditional("DEBUG")] public static void Indent() { }
    [Conditional("DEBUG")] public static void Unindent() { }
    [Conditional("DEBUG")] public static void Flush() { }
}
