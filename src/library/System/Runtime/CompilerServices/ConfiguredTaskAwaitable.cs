namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredTaskAwaitable
{
    private readonly Task task;
    private readonly ConfigureAwaitOptions options;

    internal ConfiguredTaskAwaitable(Task task, ConfigureAwaitOptions options)
    {
        this.task = task;
        this.options = options;
    }

    private bool Has(ConfigureAwaitOptions option) => (options & option) != 0;

    public ConfiguredTaskAwaiter GetAwaiter() => new ConfiguredTaskAwaiter(this);
    internal OwnAwaiter GetOwnAwaiter() => new OwnAwaiter(task, options);

    private void Wait()
    {
        if (Has(ConfigureAwaitOptions.SuppressThrowing)) TaskWaits.One(task, -1, default(CancellationToken));
        else task.WaitAsAwaiter();
    }

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion, INotifyCompletion
    {
        private readonly ConfiguredTaskAwaitable of;

        internal ConfiguredTaskAwaiter(ConfiguredTaskAwaitable of) { this.of = of; }

        private bool KeepsContext => of.Has(ConfigureAwaitOptions.ContinueOnCapturedContext);

        public bool IsCompleted => !of.Has(ConfigureAwaitOptions.ForceYielding) && of.task.IsCompleted;
        public void GetResult() => of.Wait();
        public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(of.task, continuation, KeepsContext, true);
        public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(of.task, continuation, KeepsContext, false);
    }
}

public readonly struct ConfiguredTaskAwaitable<TResult>
{
    private readonly Task<TResult> task;
    private readonly ConfigureAwaitOptions options;

    internal ConfiguredTaskAwaitable(Task<TResult> task, ConfigureAwaitOptions options)
    {
        this.task = task;
        this.options = options;
    }

    private bool Has(ConfigureAwaitOptions option) => (options & option) != 0;

    public ConfiguredTaskAwaiter GetAwaiter() => new ConfiguredTaskAwaiter(this);
    internal OwnAwaiter<TResult> GetOwnAwaiter() => new OwnAwaiter<TResult>(task, default(TResult), options);

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion, INotifyCompletion
    {
        private readonly ConfiguredTaskAwaitable<TResult> of;

        internal ConfiguredTaskAwaiter(ConfiguredTaskAwaitable<TResult> of) { this.of = of; }

        private bool KeepsContext => of.Has(ConfigureAwaitOptions.ContinueOnCapturedContext);

        public bool IsCompleted => !of.Has(ConfigureAwaitOptions.ForceYielding) && of.task.IsCompleted;
        public TResult GetResult() => of.task.ResultAsAwaiter();
        public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(of.task, continuation, KeepsContext, true);
        public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(of.task, continuation, KeepsContext, false);
    }
}
