namespace Interleave;

/// <summary>What the code that completes a task lets its continuations do.</summary>
internal enum Completion
{
    /// <summary>They may run inside the call.</summary>
    Inline,
    /// <summary>The same, but the pool thread has nothing more to do. Running here and running on the pool are then alike.</summary>
    LastOfWork,
    /// <summary>They may not.</summary>
    Queued,
}

/// <summary>A task's entry in someone else's list, to take out once the task is complete.</summary>
internal interface IWithdrawable
{
    /// <summary>Called in an atomic block.</summary>
    void Withdraw();
}

/// <summary>What follows when a task completes.</summary>
[Unshared]
internal abstract class Continuation : PoolWork, IWithdrawable
{
    public Task antecedent;
    public Completion how;

    public virtual bool IsAwait => false;

    /// <summary>Called in the step that completes the task. False if <see cref="Run"/> must follow, after that step.</summary>
    public virtual bool TryHandOver()
    {
        if (how != Completion.Queued) return false;
        Pool.Queue(this);
        return true;
    }

    public abstract void Run();

    public override void Execute()
    {
        how = Completion.LastOfWork;
        Run();
    }

    public void Withdraw() => antecedent.RemoveContinuation(this);

    /// <summary>Waits for the task, or runs at once if that is complete.</summary>
    public void Follow(Task task, Completion ifComplete)
    {
        if (task.TryAddContinuation(this)) return;
        how = ifComplete;
        Run();
    }

    public static void RunAll(Chain<Continuation> due)
    {
        for (; due != null; due = due.Rest) due.First.Run();
    }
}

/// <summary>Gives one task the outcome of another.</summary>
[Unshared]
internal sealed class Forwarding : Continuation
{
    private readonly Task target;

    public Forwarding(Task target) { this.target = target; }

    public override void Run() => target.TryCopy(antecedent, how);
}
