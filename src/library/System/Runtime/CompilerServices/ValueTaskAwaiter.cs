namespace System.Runtime.CompilerServices;

public readonly struct ValueTaskAwaiter : ICriticalNotifyCompletion, INotifyCompletion
{
    private readonly ValueTask value;

    internal ValueTaskAwaiter(ValueTask value) { this.value = value; }

    public bool IsCompleted => value.IsCompleted;
    public void GetResult() => value.Wait();
    public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(value.Promise, continuation, true, true);
    public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(value.Promise, continuation, true, false);
}

public readonly struct ValueTaskAwaiter<TResult> : ICriticalNotifyCompletion, INotifyCompletion
{
    private readonly ValueTask<TResult> value;

    internal ValueTaskAwaiter(ValueTask<TResult> value) { this.value = value; }

    public bool IsCompleted => value.IsCompleted;
    public TResult GetResult() => value.Result;
    public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(value.Promise, continuation, true, true);
    public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(value.Promise, continuation, true, false);
}
