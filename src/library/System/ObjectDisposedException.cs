namespace System;

/// <summary>An object was used after it was disposed.</summary>
public class ObjectDisposedException : InvalidOperationException
{
    private readonly string objectName;

    public ObjectDisposedException(string objectName) : this(objectName, (string)null) { }

    public ObjectDisposedException(string objectName, string message)
        : base(message ?? "Cannot access a disposed object.")
    {
        this.objectName = objectName;
    }

    public ObjectDisposedException(string message, Exception innerException)
        : base(message ?? "Cannot access a disposed object.", innerException)
    {
    }

    public string ObjectName => objectName ?? "";
    public override string Message =>
        string.IsNullOrEmpty(objectName) ? message : message + "\nObject name: '" + objectName + "'.";

    [Inlined]
    public static void ThrowIf(bool condition, object instance)
    {
        if (condition) throw new ObjectDisposedException(instance == null ? null : instance.GetType().ToString());
    }

    [Inlined]
    public static void ThrowIf(bool condition, Type type)
    {
        if (condition) throw new ObjectDisposedException(type == null ? null : type.ToString());
    }
}
