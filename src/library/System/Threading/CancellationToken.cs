namespace System.Threading;

/// <summary>A view of a <see cref="CancellationTokenSource"/>. A callback that is registered too late runs at once, in the call.</summary>
public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    internal readonly CancellationTokenSource source;

    internal CancellationToken(CancellationTokenSource source) { this.source = source; }
    public CancellationToken(bool canceled) { source = canceled ? CanceledSource.Only : null; }

    public static CancellationToken None => default(CancellationToken);

    public bool CanBeCanceled => source != null;
    public bool IsCancellationRequested => source != null && source.IsCancellationRequested;
    public WaitHandle WaitHandle => (source ?? new CancellationTokenSource()).Handle;

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested) throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback) => Register(callback, false);
    public CancellationTokenRegistration Register(Action<object> callback, object state) => Register(callback, state, false);
    public CancellationTokenRegistration Register(Action<object, CancellationToken> callback, object state) => Register(Bind(callback, state), false);
    public CancellationTokenRegistration UnsafeRegister(Action<object> callback, object state) => Add(Bind(callback, state), null, null);
    public CancellationTokenRegistration UnsafeRegister(Action<object, CancellationToken> callback, object state) => Add(Bind(callback, state), null, null);

    public CancellationTokenRegistration Register(Action<object> callback, object state, bool useSynchronizationContext) =>
        Register(Bind(callback, state), useSynchronizationContext);

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext) =>
        Add(TaskStarts.Given<Action>(callback, "callback"), ExecutionContext.Capture(), useSynchronizationContext ? SynchronizationContext.Current : null);

    private static Action Bind(Action<object> callback, object state)
    {
        if (callback == null) throw new ArgumentNullException("callback");
        return () => callback(state);
    }

    private Action Bind(Action<object, CancellationToken> callback, object state)
    {
        if (callback == null) throw new ArgumentNullException("callback");
        CancellationToken token = this;
        return () => callback(state, token);
    }

    internal CancellationTokenRegistration Add(Action callback, ExecutionContext flow, SynchronizationContext context)
    {
        if (source == null) return default(CancellationTokenRegistration);
        CancellationCallback entry = new CancellationCallback(source, callback, flow, context);
        if (source.TryAdd(entry)) return new CancellationTokenRegistration(entry);
        Primitive.Remark("the token is cancelled already, so the callback runs inside this call");
        callback();
        return default(CancellationTokenRegistration);
    }

    public bool Equals(CancellationToken other) => source == other.source;
    public override bool Equals(object other) => other is CancellationToken token && Equals(token);
    public override int GetHashCode() => source == null ? 0 : source.GetHashCode();
    public static bool operator ==(CancellationToken left, CancellationToken right) => left.source == right.source;
    public static bool operator !=(CancellationToken left, CancellationToken right) => left.source != right.source;
}

/// <summary>Disposing it waits for its callback, if another thread is running that.</summary>
public readonly struct CancellationTokenRegistration : IEquatable<CancellationTokenRegistration>, IDisposable, IAsyncDisposable
{
    private readonly CancellationCallback entry;

    internal CancellationTokenRegistration(CancellationCallback entry) { this.entry = entry; }

    public CancellationToken Token => entry == null ? default(CancellationToken) : new CancellationToken(entry.source);

    public bool Unregister() => entry != null && entry.source.TryRemove(entry);

    public void Dispose()
    {
        if (entry != null) entry.source.RemoveOrAwait(entry);
    }

    public ValueTask DisposeAsync() => entry == null ? default(ValueTask) : entry.source.RemoveOrAwaitAsync(entry);

    public bool Equals(CancellationTokenRegistration other) => entry == other.entry;
    public override bool Equals(object obj) => obj is CancellationTokenRegistration other && Equals(other);
    public override int GetHashCode() => entry == null ? 0 : entry.GetHashCode();
    public static bool operator ==(CancellationTokenRegistration left, CancellationTokenRegistration right) => left.entry == right.entry;
    public static bool operator !=(CancellationTokenRegistration left, CancellationTokenRegistration right) => left.entry != right.entry;
}

[Unshared]
internal sealed class CancellationCallback : IWithdrawable
{
    public readonly CancellationTokenSource source;
    private readonly Action action;
    private readonly ExecutionContext flow;
    private readonly SynchronizationContext context;

    public CancellationCallback(CancellationTokenSource source, Action action, ExecutionContext flow, SynchronizationContext context)
    {
        this.source = source;
        this.action = action;
        this.flow = flow;
        this.context = context;
    }

    public void Withdraw() => source.TryRemove(this);

    public void Run()
    {
        if (context == null) RunHere();
        else context.Send(RunSent, this);
    }

    private static void RunSent(object state)
    {
        CancellationCallback entry = (CancellationCallback)state;
        entry.source.NoteCallbackThread();
        entry.RunHere();
    }

    private void RunHere()
    {
        if (flow == null) action();
        else ExecutionContext.RunIn(flow.values == null ? null : flow, action);
    }
}

internal static class CanceledSource
{
    public static readonly CancellationTokenSource Only = new CancellationTokenSource(0);
}
