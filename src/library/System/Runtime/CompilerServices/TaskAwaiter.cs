namespace System.Runtime.CompilerServices;

public interface INotifyCompletion
{
    void OnCompleted(Action continuation);
}

public interface ICriticalNotifyCompletion : INotifyCompletion
{
    void UnsafeOnCompleted(Action continuation);
}

public readonly struct TaskAwaiter : ICriticalNotifyCompletion, INotifyCompletion
{
    private readonly Task task;

    internal TaskAwaiter(Task task) { this.task = task; }

    public bool IsCompleted => task.IsCompleted;
    public void GetResult() => task.WaitAsAwaiter();
    public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(task, continuation, true, true);
    public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(task, continuation, true, false);
}

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion, INotifyCompletion
{
    private readonly Task<TResult> task;

    internal TaskAwaiter(Task<TResult> task) { this.task = task; }

    public bool IsCompleted => task.IsCompleted;
    public TResult GetResult() => task.ResultAsAwaiter();
    public void OnCompleted(Action continuation) => AwaitContinuation.Schedule(task, continuation, true, true);
    public void UnsafeOnCompleted(Action continuation) => AwaitContinuation.Schedule(task, continuation, true, false);
}
