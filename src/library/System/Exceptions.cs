namespace System;

/// <summary>The base of the exceptions that .NET itself throws.</summary>
public class SystemException : Exception
{
    public SystemException() : this(null, null) { }
    public SystemException(string message) : this(message, null) { }

    public SystemException(string message, Exception innerException) : base(message ?? "System error.", innerException)
    {
    }
}

/// <summary>A base for a program's own exceptions.</summary>
public class ApplicationException : Exception
{
    public ApplicationException() : this(null, null) { }
    public ApplicationException(string message) : this(message, null) { }

    public ApplicationException(string message, Exception innerException)
        : base(message ?? "Error in the application.", innerException)
    {
    }
}

/// <summary>A calculation has no result.</summary>
public class ArithmeticException : SystemException
{
    public ArithmeticException() : this(null, null) { }
    public ArithmeticException(string message) : this(message, null) { }

    public ArithmeticException(string message, Exception innerException)
        : base(message ?? "Overflow or underflow in the arithmetic operation.", innerException)
    {
    }
}

/// <summary>An integer or a decimal was divided by zero.</summary>
public class DivideByZeroException : ArithmeticException
{
    public DivideByZeroException() : this(null, null) { }
    public DivideByZeroException(string message) : this(message, null) { }

    public DivideByZeroException(string message, Exception innerException)
        : base(message ?? "Attempted to divide by zero.", innerException)
    {
    }
}

/// <summary>A result does not fit in its type.</summary>
public class OverflowException : ArithmeticException
{
    public OverflowException() : this(null, null) { }
    public OverflowException(string message) : this(message, null) { }

    public OverflowException(string message, Exception innerException)
        : base(message ?? "Arithmetic operation resulted in an overflow.", innerException)
    {
    }
}

/// <summary>An array can't hold an element of that type.</summary>
public class ArrayTypeMismatchException : SystemException
{
    public ArrayTypeMismatchException() : this(null, null) { }
    public ArrayTypeMismatchException(string message) : this(message, null) { }

    public ArrayTypeMismatchException(string message, Exception innerException)
        : base(message ?? "Attempted to access an element as a type incompatible with the array.", innerException)
    {
    }
}

/// <summary>Text, or a format, is not well formed.</summary>
public class FormatException : SystemException
{
    public FormatException() : this(null, null) { }
    public FormatException(string message) : this(message, null) { }

    public FormatException(string message, Exception innerException)
        : base(message ?? "One of the identified items was in an invalid format.", innerException)
    {
    }
}

/// <summary>An array or a string has no such index.</summary>
public sealed class IndexOutOfRangeException : SystemException
{
    public IndexOutOfRangeException() : this(null, null) { }
    public IndexOutOfRangeException(string message) : this(message, null) { }

    public IndexOutOfRangeException(string message, Exception innerException)
        : base(message ?? "Index was outside the bounds of the array.", innerException)
    {
    }
}

/// <summary>An object is not of the type that it was cast to.</summary>
public class InvalidCastException : SystemException
{
    public InvalidCastException() : this(null, null) { }
    public InvalidCastException(string message) : this(message, null) { }

    public InvalidCastException(string message, Exception innerException)
        : base(message ?? "Specified cast is not valid.", innerException)
    {
    }
}

/// <summary>A call is not valid in the object's present state.</summary>
public class InvalidOperationException : SystemException
{
    public InvalidOperationException() : this(null, null) { }
    public InvalidOperationException(string message) : this(message, null) { }

    public InvalidOperationException(string message, Exception innerException)
        : base(message ?? "Operation is not valid due to the current state of the object.", innerException)
    {
    }
}

/// <summary>The code has not been written.</summary>
public class NotImplementedException : SystemException
{
    public NotImplementedException() : this(null, null) { }
    public NotImplementedException(string message) : this(message, null) { }

    public NotImplementedException(string message, Exception innerException)
        : base(message ?? "The method or operation is not implemented.", innerException)
    {
    }
}

/// <summary>The object does not have this operation.</summary>
public class NotSupportedException : SystemException
{
    public NotSupportedException() : this(null, null) { }
    public NotSupportedException(string message) : this(message, null) { }

    public NotSupportedException(string message, Exception innerException)
        : base(message ?? "Specified method is not supported.", innerException)
    {
    }
}

/// <summary>A member of null was used.</summary>
public class NullReferenceException : SystemException
{
    public NullReferenceException() : this(null, null) { }
    public NullReferenceException(string message) : this(message, null) { }

    public NullReferenceException(string message, Exception innerException)
        : base(message ?? "Object reference not set to an instance of an object.", innerException)
    {
    }
}

/// <summary>Memory ran out. The checker never throws it itself.</summary>
public class OutOfMemoryException : SystemException
{
    public OutOfMemoryException() : this(null, null) { }
    public OutOfMemoryException(string message) : this(message, null) { }

    public OutOfMemoryException(string message, Exception innerException)
        : base(message ?? "Insufficient memory to continue the execution of the program.", innerException)
    {
    }
}

/// <summary>The platform does not have this operation.</summary>
public class PlatformNotSupportedException : NotSupportedException
{
    public PlatformNotSupportedException() : this(null, null) { }
    public PlatformNotSupportedException(string message) : this(message, null) { }

    public PlatformNotSupportedException(string message, Exception innerException)
        : base(message ?? "Operation is not supported on this platform.", innerException)
    {
    }
}

/// <summary>An array has the wrong number of dimensions.</summary>
public class RankException : SystemException
{
    public RankException() : this(null, null) { }
    public RankException(string message) : this(message, null) { }

    public RankException(string message, Exception innerException)
        : base(message ?? "Attempted to operate on an array with the incorrect number of dimensions.", innerException)
    {
    }
}

/// <summary>The time allowed ran out.</summary>
public class TimeoutException : SystemException
{
    public TimeoutException() : this(null, null) { }
    public TimeoutException(string message) : this(message, null) { }

    public TimeoutException(string message, Exception innerException)
        : base(message ?? "The operation has timed out.", innerException)
    {
    }
}

/// <summary>Access was refused.</summary>
public class UnauthorizedAccessException : SystemException
{
    public UnauthorizedAccessException() : this(null, null) { }
    public UnauthorizedAccessException(string message) : this(message, null) { }

    public UnauthorizedAccessException(string message, Exception innerException)
        : base(message ?? "Attempted to perform an unauthorized operation.", innerException)
    {
    }
}
