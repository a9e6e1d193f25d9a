namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredCancelableAsyncEnumerable<T>
{
    private readonly IAsyncEnumerable<T> source;
    private readonly bool keepsContext;
    private readonly CancellationToken token;

    internal ConfiguredCancelableAsyncEnumerable(IAsyncEnumerable<T> source, bool keepsContext, CancellationToken token)
    {
        this.source = source;
        this.keepsContext = keepsContext;
        this.token = token;
    }

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, continueOnCapturedContext, token);

    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, keepsContext, cancellationToken);

    public Enumerator GetAsyncEnumerator() => new Enumerator(source.GetAsyncEnumerator(token), keepsContext);

    public readonly struct Enumerator
    {
        private readonly IAsyncEnumerator<T> inner;
        private readonly bool keepsContext;

        internal Enumerator(IAsyncEnumerator<T> inner, bool keepsContext)
        {
            this.inner = inner;
            this.keepsContext = keepsContext;
        }

        public T Current => inner.Current;
        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() => inner.MoveNextAsync().ConfigureAwait(keepsContext);
        public ConfiguredValueTaskAwaitable DisposeAsync() => inner.DisposeAsync().ConfigureAwait(keepsContext);
    }
}

public readonly struct ConfiguredAsyncDisposable
{
    private readonly IAsyncDisposable source;
    private readonly bool keepsContext;

    internal ConfiguredAsyncDisposable(IAsyncDisposable source, bool keepsContext)
    {
        this.source = source;
        this.keepsContext = keepsContext;
    }

    public ConfiguredValueTaskAwaitable DisposeAsync() => source.DisposeAsync().ConfigureAwait(keepsContext);
}
