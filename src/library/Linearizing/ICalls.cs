namespace Linearizing;

/// <summary>An object under test, with its calls numbered.</summary>
public interface ICalls
{
    /// <summary>Makes a call, and gives its results as text.</summary>
    string Make(int call);
}
