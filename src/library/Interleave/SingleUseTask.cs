namespace Interleave;

/// <summary>What a channel or a timer gives for an operation that must wait. Like .NET's, it can't be waited for, or used twice.</summary>
internal class SingleUseTask<T> : Task<T>
{
    [Unshared] private bool isUsed;
    [Unshared] private bool isReusable;

    internal override OperationCanceledException CauseFor(CancellationToken token) => new OperationCanceledException(token);

    internal override void EndAwait()
    {
        if (isUsed) throw new InvalidOperationException("The result of the operation was already consumed and may not be used again.");
        if (!isReusable) isUsed = true;
        base.EndAwait();
    }

    internal override void WaitAsValueTask()
    {
        if (!IsCompleted) throw new InvalidOperationException("The asynchronous operation has not completed.");
        EndAwait();
    }

    /// <summary>The task of <c>AsTask</c> is completed by a continuation, so it lags behind the operation.</summary>
    internal override Task AsReusable()
    {
        isReusable = true;
        Task<T> task = new Task<T>();
        TaskCombinators.Forward(this, task, Completion.Inline);
        return task;
    }
}
