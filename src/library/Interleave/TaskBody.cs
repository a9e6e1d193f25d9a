namespace Interleave;

/// <summary>The delegate of a task, and its way from <c>Created</c> to its end.</summary>
[Unshared]
internal sealed class TaskBody : PoolWork
{
    private readonly Task task;
    private readonly Action action;
    private readonly CancellationToken token;
    private readonly ExecutionContext flow;
    private bool isInLocalQueue;
    private Thread queuer;
    private Thread runner;

    public TaskBody(Task task, Action action, CancellationToken token)
    {
        this.task = task;
        this.action = action;
        this.token = token;
        flow = ExecutionContext.Flowing;
    }

    /// <summary>Until it is queued, cancelling the token cancels the task at once.</summary>
    public void WatchToken()
    {
        if (!token.CanBeCanceled) return;
        bool isWatching;
        atomic (task) { isWatching = task.IsDone || task.TryTie(token, CancelIfNotQueued); }
        if (!isWatching) CancelIfNotQueued();
    }

    private void CancelIfNotQueued()
    {
        Chain<Continuation> due = null;
        atomic (task)
        {
            if (task.status <= TaskStatus.WaitingForActivation) task.SettleCanceled(token, null, Completion.Inline, ref due);
        }
        Continuation.RunAll(due);
    }

    /// <summary>In an atomic block on the task. False if it has been cancelled or started.</summary>
    public bool TryActivate(TaskScheduler scheduler)
    {
        if (task.status > TaskStatus.WaitingForActivation) return false;
        task.status = TaskStatus.WaitingToRun;
        task.scheduler = scheduler == TaskScheduler.Default ? null : scheduler;
        const TaskCreationOptions Global = TaskCreationOptions.PreferFairness | TaskCreationOptions.LongRunning;
        isInLocalQueue = task.scheduler == null && Thread.Self.IsThreadPoolThread && (task.CreationOptions & Global) == 0;
        if (isInLocalQueue && Primitive.PoolLimit() != 0) queuer = Thread.Self;
        return true;
    }

    public bool TryStart(TaskScheduler scheduler)
    {
        atomic (task)
        {
            if (!TryActivate(scheduler)) return false;
            if (task.scheduler == null)
            {
                QueueToPool();
                return true;
            }
        }
        Hand(scheduler, false);
        return true;
    }

    public void QueueToPool()
    {
        if ((task.CreationOptions & TaskCreationOptions.LongRunning) == 0) Pool.Queue(this);
        else Primitive.StartThread(() => TryRun(Completion.Inline), Thread.ForLongTask(), true, null);
    }

    public bool StartInlineIfAllowed(TaskScheduler scheduler) => StartInlineIfAllowed(scheduler, Completion.Inline);

    public bool StartInlineIfAllowed(TaskScheduler scheduler, Completion how)
    {
        atomic (task)
        {
            if (!TryActivate(scheduler)) return false;
        }
        if (scheduler == TaskScheduler.Default) TryRun(how);
        else Hand(scheduler, true);
        return true;
    }

    private void Hand(TaskScheduler scheduler, bool offersInline)
    {
        try
        {
            if (!offersInline || !scheduler.OfferInline(task, false)) scheduler.Accept(task);
        }
        catch (Exception e)
        {
            TaskSchedulerException failure = new TaskSchedulerException(e);
            task.TryFail(new Chain<Exception>(failure, null), Completion.Inline);
            throw failure;
        }
    }

    /// <summary>Only the pool thread that queued a task can take it back. In a pool with no limit, any work may be on that thread.</summary>
    public bool MayRunInWait => task.scheduler != null || (isInLocalQueue && (queuer == null ? Thread.Self.IsThreadPoolThread : queuer == Thread.Self));

    public override void Execute()
    {
        // With nobody to race for the task or to watch it start, starting needs no step.
        if (Uses.TaskStatus || isInLocalQueue || token.CanBeCanceled) TryRun(Completion.LastOfWork);
        else Run(Completion.LastOfWork);
    }

    public bool TryRun(Completion how)
    {
        Chain<Continuation> due = null;
        bool runs;
        atomic (task)
        {
            if (task.status != TaskStatus.WaitingToRun) return false;
            runs = Claim(how, ref due);
        }
        if (runs) Run(how);
        Continuation.RunAll(due);
        return true;
    }

    /// <summary>In an atomic block on the task. False if it is cancelled instead.</summary>
    public bool Claim(Completion how, ref Chain<Continuation> due)
    {
        if (token.IsCancellationRequested)
        {
            Primitive.Remark("the task is cancelled before it begins");
            task.SettleCanceled(token, null, how, ref due);
            return false;
        }
        task.status = TaskStatus.Running;
        return true;
    }

    public void Run(Completion how)
    {
        runner = Thread.Self;
        Exception failure = task.Execute(action, flow);
        runner = null;
        Chain<Continuation> due = null;
        Primitive.NextCompletes(task);
        atomic (task)
        {
            OperationCanceledException stop = failure as OperationCanceledException;
            if (stop != null && stop.CancellationToken == token && token.IsCancellationRequested) task.cancellation = stop;
            else if (failure != null) task.faults = new Chain<Exception>(failure, null);
            if (task.family == null) Conclude(task, how, ref due);
            else task.family.EndParent(how, ref due);
        }
        Continuation.RunAll(due);
    }

    public static void Conclude(Task task, Completion how, ref Chain<Continuation> due)
    {
        if (task.faults != null) task.Settle(TaskStatus.Faulted, how, ref due);
        else if (task.cancellation != null) task.SettleCanceled(task.cancellation.CancellationToken, task.cancellation, how, ref due);
        else task.Settle(TaskStatus.RanToCompletion, how, ref due);
    }

    public void Explain()
    {
        if (runner != null) Primitive.WaitsFor("which {0} is running", runner);
        else if (task.status == TaskStatus.Created) Primitive.WaitsFor("which nobody has started", null);
        else if (task.status == TaskStatus.WaitingForChildrenToComplete) Primitive.WaitsFor("which waits for its attached children", null);
        else if (task.scheduler != null) Primitive.WaitsFor("which is queued to {0}", task.scheduler);
        else if (task.status == TaskStatus.WaitingToRun) Pool.ExplainDelay();
    }
}

/// <summary>The tasks that are attached to a parent, which is complete only when they all are.</summary>
internal sealed class TaskFamily
{
    [Unshared]
    private sealed class ChildEnd : Continuation
    {
        public TaskFamily family;

        public override bool TryHandOver() => false;
        public override void Run() => family.EndChild(antecedent);
    }

    private readonly Task parent;
    private int unfinished = 1;
    private Chain<Task> faulted;

    private TaskFamily(Task parent) { this.parent = parent; }

    public static void Attach(Task child)
    {
        Task parent = Thread.Self.task;
        if (parent == null || (parent.CreationOptions & TaskCreationOptions.DenyChildAttach) != 0 || parent.Body == null) return;
        atomic (parent)
        {
            if (parent.family == null) parent.family = new TaskFamily(parent);
            parent.family.unfinished++;
            ChildEnd end = new ChildEnd();
            end.family = parent.family;
            child.TryAddContinuation(end);
        }
    }

    /// <summary>The parent does not fault for a child whose exception it has been thrown.</summary>
    public static void NoteThrown(Task child)
    {
        Task parent = Thread.Self.task;
        if (parent != null && parent.family != null) parent.thrownChildren = new Chain<Task>(child, parent.thrownChildren);
    }

    private void EndChild(Task child)
    {
        Chain<Continuation> due = null;
        atomic (parent)
        {
            if (child.outcome == TaskStatus.Faulted) faulted = Chain.Append<Task>(faulted, child);
            EndOne(Completion.Inline, ref due);
        }
        Continuation.RunAll(due);
    }

    public void EndParent(Completion how, ref Chain<Continuation> due)
    {
        parent.status = TaskStatus.WaitingForChildrenToComplete;
        EndOne(how, ref due);
    }

    private void EndOne(Completion how, ref Chain<Continuation> due)
    {
        if (--unfinished > 0) return;
        for (; faulted != null; faulted = faulted.Rest)
        {
            if (Chain.Contains<Task>(parent.thrownChildren, faulted.First)) continue;
            parent.faults = Chain.Append<Exception>(parent.faults, Task.Gather(faulted.First.faults));
        }
        TaskBody.Conclude(parent, how, ref due);
    }
}
