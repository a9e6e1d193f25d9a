namespace Xunit;

/// <summary>A test class, or a fixture, that is set up and torn down asynchronously.</summary>
public interface IAsyncLifetime
{
    Task InitializeAsync();
    Task DisposeAsync();
}

/// <summary>A test class whose constructor is given a fixture.</summary>
public interface IClassFixture<TFixture> where TFixture : class
{
}
