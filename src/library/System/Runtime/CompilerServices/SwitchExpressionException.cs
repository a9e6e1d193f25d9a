namespace System.Runtime.CompilerServices;

/// <summary>No arm of a switch expression matched.</summary>
public sealed class SwitchExpressionException : InvalidOperationException
{
    public SwitchExpressionException() : this(null, null) { }
    public SwitchExpressionException(string message) : this(message, null) { }

    public SwitchExpressionException(string message, Exception innerException)
        : base(message ?? "Non-exhaustive switch expression failed to match its input.", innerException)
    {
    }
}
