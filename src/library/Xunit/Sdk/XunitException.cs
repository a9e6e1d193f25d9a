namespace Xunit.Sdk;

/// <summary>A failed assertion.</summary>
public class XunitException : Exception
{
    public XunitException(string userMessage) : base(userMessage) { }
    public XunitException(string userMessage, Exception innerException) : base(userMessage, innerException) { }
}
