namespace System.Threading.Tasks;

/// <summary>Completes a task by hand. Unless <c>RunContinuationsAsynchronously</c> is given, a continuation may run inside that call.</summary>
public class TaskCompletionSource
{
    private readonly Task task;

    public TaskCompletionSource() : this(null, TaskCreationOptions.None) { }
    public TaskCompletionSource(object state) : this(state, TaskCreationOptions.None) { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }
    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) { task = new Task(state, Promises.Checked(creationOptions)); }

    public Task Task => task;

    public bool TrySetResult() => task.TrySucceed(Completion.Inline);
    public bool TrySetException(Exception exception) => task.TryFail(Promises.Faults(exception), Completion.Inline);
    public bool TrySetException(IEnumerable<Exception> exceptions) => task.TryFail(Promises.Faults(exceptions), Completion.Inline);
    public bool TrySetCanceled() => TrySetCanceled(default(CancellationToken));
    public bool TrySetCanceled(CancellationToken cancellationToken) => task.TryCancel(cancellationToken, null, Completion.Inline);
    public bool TrySetFromTask(Task completedTask) => task.TryCopy(Promises.Complete(completedTask), Completion.Inline);

    public void SetResult() => Promises.Require(TrySetResult());
    public void SetException(Exception exception) => Promises.Require(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Promises.Require(TrySetException(exceptions));
    public void SetCanceled() => Promises.Require(TrySetCanceled());
    public void SetCanceled(CancellationToken cancellationToken) => Promises.Require(TrySetCanceled(cancellationToken));
    public void SetFromTask(Task completedTask) => Promises.Require(TrySetFromTask(completedTask));
}

public class TaskCompletionSource<TResult>
{
    private readonly Task<TResult> task;

    public TaskCompletionSource() : this(null, TaskCreationOptions.None) { }
    public TaskCompletionSource(object state) : this(state, TaskCreationOptions.None) { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }
    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) { task = new Task<TResult>(state, Promises.Checked(creationOptions)); }

    public Task<TResult> Task => task;

    public bool TrySetResult(TResult result) => task.TrySetResult(result, Completion.Inline);
    public bool TrySetException(Exception exception) => task.TryFail(Promises.Faults(exception), Completion.Inline);
    public bool TrySetException(IEnumerable<Exception> exceptions) => task.TryFail(Promises.Faults(exceptions), Completion.Inline);
    public bool TrySetCanceled() => TrySetCanceled(default(CancellationToken));
    public bool TrySetCanceled(CancellationToken cancellationToken) => task.TryCancel(cancellationToken, null, Completion.Inline);
    public bool TrySetFromTask(Task<TResult> completedTask) => task.TryCopy(Promises.Complete(completedTask), Completion.Inline);

    public void SetResult(TResult result) => Promises.Require(TrySetResult(result));
    public void SetException(Exception exception) => Promises.Require(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Promises.Require(TrySetException(exceptions));
    public void SetCanceled() => Promises.Require(TrySetCanceled());
    public void SetCanceled(CancellationToken cancellationToken) => Promises.Require(TrySetCanceled(cancellationToken));
    public void SetFromTask(Task<TResult> completedTask) => Promises.Require(TrySetFromTask(completedTask));
}

internal static class Promises
{
    public static TaskCreationOptions Checked(TaskCreationOptions creationOptions)
    {
        const TaskCreationOptions Allowed = TaskCreationOptions.AttachedToParent | TaskCreationOptions.RunContinuationsAsynchronously;
        if ((creationOptions & ~Allowed) != 0) throw new ArgumentOutOfRangeException("creationOptions");
        return creationOptions;
    }

    public static void Require(bool wasFirst)
    {
        if (!wasFirst) throw new InvalidOperationException("An attempt was made to transition a task to a final state when it had already completed.");
    }

    public static Chain<Exception> Faults(Exception exception) => new Chain<Exception>(TaskStarts.Given<Exception>(exception, "exception"), null);

    public static Chain<Exception> Faults(IEnumerable<Exception> exceptions)
    {
        Chain<Exception> faults = Chain.From<Exception>(TaskStarts.Given<IEnumerable<Exception>>(exceptions, "exceptions"));
        if (faults == null) throw new ArgumentException("The exceptions collection was empty.", "exceptions");
        if (Chain.Contains<Exception>(faults, null)) throw new ArgumentException("The exceptions collection included at least one null element.", "exceptions");
        return faults;
    }

    public static Task Complete(Task completedTask)
    {
        if (!TaskStarts.Given<Task>(completedTask, "completedTask").IsCompleted) throw new ArgumentException("The provided task must have already completed.", "completedTask");
        return completedTask;
    }
}
