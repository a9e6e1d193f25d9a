namespace Microsoft.VisualStudio.TestTools.UnitTesting;

/// <summary>What MSTest gives to a method that sets up a class. It has no members here.</summary>
public abstract class TestContext
{
}
