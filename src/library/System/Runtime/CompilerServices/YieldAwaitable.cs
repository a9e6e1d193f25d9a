namespace System.Runtime.CompilerServices;

/// <summary>Sends the rest of the method to the current context or scheduler, and with neither to the pool.</summary>
public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default(YieldAwaiter);
    internal OwnAwaiter GetOwnAwaiter() => new OwnAwaiter(null, ConfigureAwaitOptions.ContinueOnCapturedContext | ConfigureAwaitOptions.ForceYielding);

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion, INotifyCompletion
    {
        public bool IsCompleted => false;
        public void GetResult() { }
        public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(null, continuation, true, true);
        public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(null, continuation, true, false);
    }
}
