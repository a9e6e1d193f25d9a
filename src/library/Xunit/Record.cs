namespace Xunit;

/// <summary>Runs code, and gives the exception that it throws, or null.</summary>
public class Record
{
    public static Exception Exception(Action testCode) => Testing.Thrown(testCode);
    public static Exception Exception(Func<object> testCode) => Testing.Thrown(() => { testCode(); });
    public static Task<Exception> ExceptionAsync(Func<Task> testCode) => Testing.ThrownAsync(testCode);
}
