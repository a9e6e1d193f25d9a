namespace Xunit.Sdk;

/// <summary>Prints what a test writes.</summary>
public class TestOutputHelper : Xunit.Abstractions.ITestOutputHelper
{
    public void WriteLine(string message) { Console.WriteLine(message); }
    public void WriteLine(string format, params object[] args) { Console.WriteLine(format, args); }
}
