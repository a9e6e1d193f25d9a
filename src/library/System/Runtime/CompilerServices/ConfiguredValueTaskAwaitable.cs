namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredValueTaskAwaitable
{
    private readonly ValueTask value;
    private readonly bool keepsContext;

    internal ConfiguredValueTaskAwaitable(ValueTask value, bool keepsContext)
    {
        this.value = value;
        this.keepsContext = keepsContext;
    }

    public ConfiguredValueTaskAwaiter GetAwaiter() => new ConfiguredValueTaskAwaiter(this);
    internal OwnAwaiter GetOwnAwaiter() => value.AwaiterWith(Task.OptionsOf(keepsContext));

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion, INotifyCompletion
    {
        private readonly ConfiguredValueTaskAwaitable of;

        internal ConfiguredValueTaskAwaiter(ConfiguredValueTaskAwaitable of) { this.of = of; }

        public bool IsCompleted => of.value.IsCompleted;
        public void GetResult() => of.value.Wait();
        public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(of.value.Promise, continuation, of.keepsContext, true);
        public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(of.value.Promise, continuation, of.keepsContext, false);
    }
}

public readonly struct ConfiguredValueTaskAwaitable<TResult>
{
    private readonly ValueTask<TResult> value;
    private readonly bool keepsContext;

    internal ConfiguredValueTaskAwaitable(ValueTask<TResult> value, bool keepsContext)
    {
        this.value = value;
        this.keepsContext = keepsContext;
    }

    public ConfiguredValueTaskAwaiter GetAwaiter() => new ConfiguredValueTaskAwaiter(this);
    internal OwnAwaiter<TResult> GetOwnAwaiter() => value.AwaiterWith(Task.OptionsOf(keepsContext));

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion, INotifyCompletion
    {
        private readonly ConfiguredValueTaskAwaitable<TResult> of;

        internal ConfiguredValueTaskAwaiter(ConfiguredValueTaskAwaitable<TResult> of) { this.of = of; }

        public bool IsCompleted => of.value.IsCompleted;
        public TResult GetResult() => of.value.Result;
        public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(of.value.Promise, continuation, of.keepsContext, true);
        public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(of.value.Promise, continuation, of.keepsContext, false);
    }
}
