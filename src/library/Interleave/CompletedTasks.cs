namespace Interleave;

/// <summary>Tasks that are complete from the start. Looking at one takes no step.</summary>
internal static class CompletedTasks
{
    public static readonly Task Plain = Ended<Task>(new Task(), TaskStatus.RanToCompletion);

    public static TTask Ended<TTask>(TTask task, TaskStatus final) where TTask : Task
    {
        task.status = final;
        task.outcome = final;
        task.isBornComplete = true;
        return task;
    }

    public static TTask Faulted<TTask>(TTask task, Exception exception) where TTask : Task
    {
        task.faults = Promises.Faults(exception);
        return Ended<TTask>(task, TaskStatus.Faulted);
    }

    /// <summary>Cancelled or faulted, as an async method that threw it would be.</summary>
    public static TTask Thrown<TTask>(TTask task, Exception exception) where TTask : Task
    {
        task.isBornComplete = task.TryFailOrCancel(exception, Completion.Queued);
        return task;
    }

    public static TTask Canceled<TTask>(TTask task, CancellationToken cancellationToken) where TTask : Task
    {
        if (!cancellationToken.IsCancellationRequested) throw new ArgumentOutOfRangeException("cancellationToken");
        task.token = cancellationToken;
        return Ended<TTask>(task, TaskStatus.Canceled);
    }
}

internal sealed class TaskIds
{
    public int last;
}

/// <summary>Something that completes tasks, and can say what one of them is waiting for.</summary>
internal interface IExplained
{
    void Explain(string lead, Task task);
}
