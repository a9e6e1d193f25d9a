namespace Interleave;

/// <summary>The ways in which a task with a delegate begins.</summary>
internal static class TaskStarts
{
    public static T Given<T>(T argument, string name) where T : class
    {
        if (argument == null) throw new ArgumentNullException(name);
        return argument;
    }

    public static TTask Now<TTask>(TTask task, TaskScheduler scheduler) where TTask : Task
    {
        task.Body.TryStart(Given<TaskScheduler>(scheduler, "scheduler"));
        return task;
    }

    public static TaskCreationOptions CreationPart(TaskContinuationOptions continuationOptions)
    {
        const TaskContinuationOptions Never = TaskContinuationOptions.NotOnRanToCompletion | TaskContinuationOptions.OnlyOnRanToCompletion;
        const TaskContinuationOptions Clash = TaskContinuationOptions.LongRunning | TaskContinuationOptions.ExecuteSynchronously;
        if ((continuationOptions & Never) == Never || (continuationOptions & Clash) == Clash) throw new ArgumentOutOfRangeException("continuationOptions");
        return (TaskCreationOptions)((int)continuationOptions & 0x5F);
    }

    public static TTask After<TTask>(Task antecedent, TTask task, TaskContinuationOptions options, TaskScheduler scheduler) where TTask : Task
    {
        ContinueWithLink link = new ContinueWithLink(task, options, Given<TaskScheduler>(scheduler, "scheduler"));
        task.status = TaskStatus.WaitingForActivation;
        task.source = antecedent;
        if ((options & TaskContinuationOptions.LazyCancellation) == 0) task.Body.WatchToken();
        link.Follow(antecedent, Completion.Inline);
        return task;
    }
}

/// <summary>Starts the task that <c>ContinueWith</c> gave, or cancels it if its condition fails.</summary>
[Unshared]
internal sealed class ContinueWithLink : Continuation
{
    private readonly Task task;
    private readonly TaskBody body;
    private readonly TaskContinuationOptions options;
    private readonly TaskScheduler scheduler;

    public ContinueWithLink(Task task, TaskContinuationOptions options, TaskScheduler scheduler)
    {
        this.task = task;
        body = task.Body;
        this.options = options;
        this.scheduler = scheduler;
    }

    private bool IsWanted
    {
        get
        {
            TaskContinuationOptions veto = antecedent.outcome == TaskStatus.RanToCompletion ? TaskContinuationOptions.NotOnRanToCompletion
                : antecedent.outcome == TaskStatus.Faulted ? TaskContinuationOptions.NotOnFaulted : TaskContinuationOptions.NotOnCanceled;
            return (options & veto) == 0;
        }
    }

    public override bool TryHandOver()
    {
        if ((options & TaskContinuationOptions.ExecuteSynchronously) == 0) how = Completion.Queued;
        if (how != Completion.Queued || !IsWanted || scheduler != TaskScheduler.Default || Uses.TaskStatus) return false;
        return body.TryStart(scheduler);
    }

    public override void Run()
    {
        if (!IsWanted)
        {
            task.TryCancel(default(CancellationToken), null, Completion.Inline);
            return;
        }
        try
        {
            if (how == Completion.Queued || (options & TaskContinuationOptions.ExecuteSynchronously) == 0) body.TryStart(scheduler);
            else
            {
                Primitive.Remark("the continuation runs inline, inside this call");
                body.StartInlineIfAllowed(scheduler, how);
            }
        }
        catch (TaskSchedulerException)
        {
            // The continuation's own task holds it.
        }
    }
}

/// <summary><c>Task.Run</c> of a function that gives a task.</summary>
[Unshared]
internal sealed class UnwrappingWork : PoolWork
{
    private readonly Task proxy;
    private readonly Func<Task> function;
    private readonly CancellationToken token;
    private readonly ExecutionContext flow;
    private Task inner;
    private Thread runner;

    private UnwrappingWork(Task proxy, Func<Task> function, CancellationToken token)
    {
        this.proxy = proxy;
        this.function = function;
        this.token = token;
        flow = ExecutionContext.Flowing;
    }

    public static TTask Start<TTask>(TTask proxy, Func<Task> function, CancellationToken token) where TTask : Task
    {
        UnwrappingWork work = new UnwrappingWork(proxy, TaskStarts.Given<Func<Task>>(function, "function"), token);
        proxy.source = work;
        if (token.IsCancellationRequested) proxy.TryCancel(token, null, Completion.Inline);
        else Pool.Queue(work);
        return proxy;
    }

    private void Call() { inner = function(); }

    public override void Execute()
    {
        if (token.IsCancellationRequested)
        {
            Primitive.Remark("the task is cancelled before it begins");
            proxy.TryCancel(token, null, Completion.LastOfWork);
            return;
        }
        runner = Thread.Self;
        Exception failure = proxy.Execute(Call, flow);
        runner = null;
        if (inner != null && !Uses.ThreadIdentity) Primitive.NextAwaits(inner, inner.source, null);
        if (failure != null) proxy.TryFailOrCancel(failure, Completion.LastOfWork);
        else TaskCombinators.Forward(inner, proxy, Completion.LastOfWork);
    }

    public void Explain()
    {
        if (runner != null) Primitive.WaitsFor("which {0} is running", runner);
        else Pool.ExplainDelay();
    }
}
