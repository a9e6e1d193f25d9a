namespace System.Threading.Tasks;

/// <summary>Decides where tasks run. The default is the pool.</summary>
public abstract class TaskScheduler
{
    private static readonly TaskScheduler pool = new PoolScheduler();

    protected TaskScheduler() { }

    public static TaskScheduler Default => pool;
    public static TaskScheduler Current => CurrentIfCustom ?? pool;

    internal static TaskScheduler CurrentIfCustom
    {
        get
        {
            Task task = Thread.Self.task;
            return task == null || (task.CreationOptions & TaskCreationOptions.HideScheduler) != 0 ? null : task.scheduler;
        }
    }

    public static TaskScheduler FromCurrentSynchronizationContext()
    {
        SynchronizationContext context = SynchronizationContext.Current;
        if (context == null) throw new InvalidOperationException("The current SynchronizationContext may not be used as a TaskScheduler.");
        return new ContextScheduler(context);
    }

    public virtual int MaximumConcurrencyLevel => int.MaxValue;

    protected abstract void QueueTask(Task task);
    protected abstract bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued);
    protected abstract IEnumerable<Task> GetScheduledTasks();
    protected virtual bool TryDequeue(Task task) => false;

    protected bool TryExecuteTask(Task task)
    {
        TaskBody body;
        Chain<Continuation> due = null;
        atomic (task)
        {
            if (task.scheduler != this)
                throw new InvalidOperationException("ExecuteTask may not be called for a task which was previously queued to a different TaskScheduler.");
            if (task.status != TaskStatus.WaitingToRun) return false;
            body = task.Body;
            if (!body.Claim(Completion.Inline, ref due)) body = null;
        }
        if (body != null) body.Run(Completion.Inline);
        Continuation.RunAll(due);
        return true;
    }

    internal void Accept(Task task) => QueueTask(task);
    internal bool OfferInline(Task task, bool wasQueued) => TryExecuteTaskInline(task, wasQueued);
}

/// <summary>Only a name for the pool: a task goes there by itself.</summary>
internal sealed class PoolScheduler : TaskScheduler
{
    protected override void QueueTask(Task task) => task.Body.QueueToPool();
    protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => false;
    protected override IEnumerable<Task> GetScheduledTasks() => null;
}

internal sealed class ContextScheduler : TaskScheduler
{
    private readonly SynchronizationContext context;

    public ContextScheduler(SynchronizationContext context) { this.context = context; }

    public override int MaximumConcurrencyLevel => 1;

    private void RunPosted(object task) => TryExecuteTask((Task)task);

    protected override void QueueTask(Task task) => context.Post(RunPosted, task);
    protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => SynchronizationContext.Current == context && TryExecuteTask(task);
    protected override IEnumerable<Task> GetScheduledTasks() => null;
}
