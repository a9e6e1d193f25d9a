namespace Interleave;

/// <summary>What an async method with <c>yield return</c> gives. Each enumerator runs its own copy of the body.</summary>
[Unshared]
internal sealed class AsyncIterator<T> : AsyncDriver, IAsyncEnumerable<T>, IAsyncEnumerator<T>
{
    private T current;
    private bool hasBegun;
    private bool isDisposing;
    private CancellationToken token;
    private CancellationTokenSource combined;

    public AsyncIterator(Coroutine coroutine) : base(coroutine) { }

    public T Current => current;
    public bool IsDisposing => isDisposing;

    public void Yield(T value) { current = value; }

    /// <summary>The value of an <c>[EnumeratorCancellation]</c> parameter, given its argument.</summary>
    public CancellationToken Combine(CancellationToken argument)
    {
        if (!argument.CanBeCanceled) return token;
        if (!token.CanBeCanceled || token == argument) return argument;
        combined = CancellationTokenSource.CreateLinkedTokenSource(argument, token);
        return new CancellationToken(combined);
    }

    public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken = default)
    {
        AsyncIterator<T> enumerator = new AsyncIterator<T>((Coroutine)Primitive.Clone(coroutine));
        enumerator.token = cancellationToken;
        return enumerator;
    }

    public ValueTask<bool> MoveNextAsync()
    {
        if (coroutine == null) return new ValueTask<bool>(false);
        if (task != null) Primitive.Cut("MoveNextAsync is called before its last call has completed, which .NET leaves undefined");
        hasBegun = true;
        return new ValueTask<bool>(Intrinsic.As<Task, Task<bool>>(Start()));
    }

    public ValueTask DisposeAsync()
    {
        if (task != null) throw new NotSupportedException();
        if (coroutine == null || !hasBegun) return default(ValueTask);
        isDisposing = true;
        return new ValueTask(Start());
    }

    protected override Task NewTask() => new Task<bool>();
    protected override void StoreResult(Task promise) { Intrinsic.As<Task, Task<bool>>(promise).result = coroutine != null; }

    protected override Task Deliver(Exception failure, Completion how)
    {
        if (coroutine == null)
        {
            current = default(T);
            if (combined != null) combined.Dispose();
        }
        return base.Deliver(failure, how);
    }
}
