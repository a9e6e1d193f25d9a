namespace Xunit.Abstractions;

/// <summary>Where a test writes its output, in xUnit 2.</summary>
public interface ITestOutputHelper
{
    void WriteLine(string message);
    void WriteLine(string format, params object[] args);
}
