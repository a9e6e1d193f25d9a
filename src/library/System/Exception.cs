namespace System;

/// <summary>The base of all that can be thrown.</summary>
public class Exception
{
    // A trace reads this field by its name.
    internal readonly string message;
    private readonly Exception inner;

    public Exception() { }
    public Exception(string message) { this.message = message; }

    public Exception(string message, Exception innerException)
    {
        this.message = message;
        inner = innerException;
    }

    public virtual string Message => message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";
    /// <summary>The exception that caused this one, or null.</summary>
    public Exception InnerException => inner;
    /// <summary>Empty, since no stack is recorded.</summary>
    public virtual string StackTrace => "";

    /// <summary>The innermost cause.</summary>
    public virtual Exception GetBaseException()
    {
        Exception cause = this;
        while (cause.inner != null) cause = cause.inner;
        return cause;
    }

    /// <summary>The type, the message and the causes, with no stack.</summary>
    public override string ToString()
    {
        string detail = Message;
        string text = string.IsNullOrEmpty(detail) ? GetType().ToString() : GetType().ToString() + ": " + detail;
        return inner == null ? text
            : text + "\n ---> " + inner.ToString() + "\n   --- End of inner exception stack trace ---";
    }
}
