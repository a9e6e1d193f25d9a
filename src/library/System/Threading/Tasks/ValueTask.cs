namespace System.Threading.Tasks;

/// <summary>A task, or nothing if the work is done. One that a channel gave may be awaited only once, and not waited for.</summary>
public readonly struct ValueTask : IEquatable<ValueTask>
{
    private readonly Task task;

    public ValueTask(Task task) { this.task = TaskStarts.Given<Task>(task, "task"); }

    public static ValueTask CompletedTask => default(ValueTask);
    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new ValueTask<TResult>(result);
    public static ValueTask FromException(Exception exception) => new ValueTask(Task.FromException(exception));
    public static ValueTask<TResult> FromException<TResult>(Exception exception) => new ValueTask<TResult>(Task.FromException<TResult>(exception));
    public static ValueTask FromCanceled(CancellationToken cancellationToken) => new ValueTask(Task.FromCanceled(cancellationToken));
    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) => new ValueTask<TResult>(Task.FromCanceled<TResult>(cancellationToken));

    public bool IsCompleted => task == null || task.IsCompleted;
    public bool IsCompletedSuccessfully => task == null || task.IsCompletedSuccessfully;
    public bool IsFaulted => task != null && task.IsFaulted;
    public bool IsCanceled => task != null && task.IsCanceled;

    internal Task Promise => task ?? Task.CompletedTask;

    public Task AsTask() => Promise.AsReusable();
    public ValueTask Preserve() => task == null ? this : new ValueTask(AsTask());

    internal void Wait()
    {
        if (task != null) task.WaitAsValueTask();
    }

    public ValueTaskAwaiter GetAwaiter() => new ValueTaskAwaiter(this);
    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new ConfiguredValueTaskAwaitable(this, continueOnCapturedContext);
    internal OwnAwaiter GetOwnAwaiter() => AwaiterWith(ConfigureAwaitOptions.ContinueOnCapturedContext);
    internal OwnAwaiter AwaiterWith(ConfigureAwaitOptions options) => new OwnAwaiter(task, options);

    public bool Equals(ValueTask other) => task == other.task;
    public override bool Equals(object obj) => obj is ValueTask other && Equals(other);
    public override int GetHashCode() => task == null ? 0 : task.GetHashCode();
    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);
    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);
}

/// <summary>A task, or its result if the work is done.</summary>
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    private readonly Task<TResult> task;
    private readonly TResult result;

    public ValueTask(TResult result)
    {
        task = null;
        this.result = result;
    }

    public ValueTask(Task<TResult> task)
    {
        this.task = TaskStarts.Given<Task<TResult>>(task, "task");
        result = default(TResult);
    }

    public bool IsCompleted => task == null || task.IsCompleted;
    public bool IsCompletedSuccessfully => task == null || task.IsCompletedSuccessfully;
    public bool IsFaulted => task != null && task.IsFaulted;
    public bool IsCanceled => task != null && task.IsCanceled;

    public TResult Result
    {
        get
        {
            if (task == null) return result;
            task.WaitAsValueTask();
            return task.result;
        }
    }

    internal Task<TResult> Promise => task ?? Task.FromResult<TResult>(result);

    public Task<TResult> AsTask() => (Task<TResult>)Promise.AsReusable();
    public ValueTask<TResult> Preserve() => task == null ? this : new ValueTask<TResult>(AsTask());

    public ValueTaskAwaiter<TResult> GetAwaiter() => new ValueTaskAwaiter<TResult>(this);
    internal OwnAwaiter<TResult> GetOwnAwaiter() => AwaiterWith(ConfigureAwaitOptions.ContinueOnCapturedContext);
    internal OwnAwaiter<TResult> AwaiterWith(ConfigureAwaitOptions options) => new OwnAwaiter<TResult>(task, result, options);

    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredValueTaskAwaitable<TResult>(this, continueOnCapturedContext);

    public bool Equals(ValueTask<TResult> other) => task == other.task && EqualityComparer<TResult>.Default.Equals(result, other.result);
    public override bool Equals(object obj) => obj is ValueTask<TResult> other && Equals(other);
    public override int GetHashCode() => task != null ? task.GetHashCode() : result == null ? 0 : result.GetHashCode();
    public override string ToString() => IsCompletedSuccessfully ? $"{Result}" : "";
    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);
    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);
}
