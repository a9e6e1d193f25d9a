namespace System.IO;

/// <summary>Input or output failed. A stand-in for a file or a socket may throw it.</summary>
public class IOException : SystemException
{
    public IOException() : this(null, null) { }
    public IOException(string message) : this(message, null) { }

    public IOException(string message, Exception innerException)
        : base(message ?? "I/O error occurred.", innerException)
    {
    }
}

/// <summary>Data is not well formed.</summary>
public sealed class InvalidDataException : SystemException
{
    public InvalidDataException() : this(null, null) { }
    public InvalidDataException(string message) : this(message, null) { }

    public InvalidDataException(string message, Exception innerException)
        : base(message ?? "Found invalid data while decoding.", innerException)
    {
    }
}
