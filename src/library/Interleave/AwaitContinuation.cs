namespace Interleave;

/// <summary>The rest of an async method, or an action given to an awaiter, and where it must run.</summary>
/// <remarks>
/// It goes to its context or scheduler, and with neither to the pool. The first one on a task may instead run inside the call that
/// completes the task, if it has no context or that is the current one. Harsher than .NET: both are always possible.
/// </remarks>
[Unshared]
internal class AwaitContinuation : Continuation
{
    private AsyncDriver driver;
    private Action action;
    private ExecutionContext flow;
    private SynchronizationContext context;
    private TaskScheduler scheduler;
    private bool isHandedOver;

    public override bool IsAwait => true;

    /// <summary>What a public awaiter's <c>OnCompleted</c> does. With no task, it yields.</summary>
    public static void Schedule(Task task, Action continuation, bool keepsContext, bool flows)
    {
        if (continuation == null) throw new ArgumentNullException("continuation");
        AwaitContinuation next = new AwaitContinuation();
        next.action = continuation;
        next.Capture(null, keepsContext);
        if (!flows) next.flow = null;
        if (task == null || !task.TryAddContinuation(next)) next.SendAway();
    }

    protected void Capture(AsyncDriver driver, bool keepsContext)
    {
        this.driver = driver;
        flow = ExecutionContext.Flowing;
        if (!keepsContext) return;
        SynchronizationContext current = Thread.Self.context;
        if (current != null && current.GetType() != typeof(SynchronizationContext)) context = current;
        else scheduler = TaskScheduler.CurrentIfCustom;
    }

    protected bool GoesToPool => context == null && scheduler == null;

    protected void SendAway()
    {
        how = Completion.Queued;
        if (!TryHandOver()) Run();
    }

    public override bool TryHandOver()
    {
        isHandedOver = true;
        if (scheduler != null) return false;
        if (context != null)
        {
            if (how != Completion.Queued && (Thread.Self.context != context || Primitive.Choose(2) == 1)) how = Completion.Queued;
            return false;
        }
        if (how == Completion.Inline && Primitive.Choose(2) == 0) return false;
        Primitive.Remark("the continuation is queued to the pool");
        Pool.Queue(this);
        return true;
    }

    public override void Run()
    {
        if (scheduler != null)
        {
            Primitive.Remark("the continuation goes to its TaskScheduler");
            bool mayInline = how != Completion.Queued && (TaskScheduler.CurrentIfCustom == scheduler || Thread.Self.IsThreadPoolThread);
            Task carrier = new Task(ResumeHere);
            if (mayInline) carrier.Body.StartInlineIfAllowed(scheduler);
            else carrier.Start(scheduler);
        }
        else if (how == Completion.Queued)
        {
            Primitive.Remark("the continuation is posted to its SynchronizationContext");
            try { context.Post(ResumePosted, this); }
            catch (Exception e) { Async.ThrowOnPool(e); }
        }
        else
        {
            Primitive.Remark("the continuation runs inline, inside this call");
            Thread self = Thread.Self;
            Task interrupted = self.task;
            self.task = null;
            try { ResumeHere(); }
            catch (Exception e) { Async.ThrowOnPool(e); }
            self.task = interrupted;
        }
    }

    public override void Execute() => Resume(Completion.LastOfWork);

    private static void ResumePosted(object state) => ((AwaitContinuation)state).ResumeHere();
    private void ResumeHere() => Resume(Completion.Inline);

    private void Resume(Completion then)
    {
        if (driver != null) driver.Resume(flow, then);
        else ExecutionContext.RunIn(flow, action);
    }

    public void Explain(int depth)
    {
        if (!isHandedOver) antecedent.Explain("which awaits ", depth);
        else if (context != null) context.ExplainPost();
        else if (scheduler != null) Primitive.WaitsFor("whose continuation is queued to {0}", scheduler);
        else Pool.ExplainDelay();
    }
}

/// <summary>The awaiter that <c>await</c> uses for the library's own types.</summary>
/// <remarks>
/// Testing the task and joining its list are one step, since a program can't tell that from two. Taking the result is none.
/// </remarks>
[Unshared]
internal class OwnAwaiter : AwaitContinuation, INotifyCompletion
{
    private readonly ConfigureAwaitOptions options;

    /// <summary>A null task is a complete one.</summary>
    public OwnAwaiter(Task task, ConfigureAwaitOptions options)
    {
        antecedent = task;
        this.options = options;
    }

    private bool AlwaysYields => (options & ConfigureAwaitOptions.ForceYielding) != 0;
    private bool KeepsContext => (options & ConfigureAwaitOptions.ContinueOnCapturedContext) != 0;

    public bool IsCompleted => !AlwaysYields && (antecedent == null || antecedent.isBornComplete);

    public void OnCompleted(Action continuation) => Schedule(antecedent, continuation, KeepsContext, true);

    /// <summary>False if the method goes straight on. Otherwise <paramref name="promise"/> is what its caller gets.</summary>
    public bool Suspends(AsyncDriver driver, out Task promise)
    {
        promise = null;
        Capture(driver, KeepsContext);
        if (antecedent != null)
        {
            if (GoesToPool && !Uses.ShowsHop) Primitive.NextAwaits(antecedent, antecedent.source, driver);
            atomic (antecedent)
            {
                if (!antecedent.IsDone)
                {
                    promise = driver.Suspend(this);
                    return antecedent.TryAddContinuation(this);
                }
            }
            if (!AlwaysYields) return false;
        }
        promise = driver.Suspend(this);
        SendAway();
        return true;
    }

    public void GetResult()
    {
        if (antecedent != null && (options & ConfigureAwaitOptions.SuppressThrowing) == 0) antecedent.EndAwait();
    }
}

[Unshared]
internal sealed class OwnAwaiter<T> : OwnAwaiter
{
    private readonly T ready;

    public OwnAwaiter(Task<T> task, T ready, ConfigureAwaitOptions options) : base(task, options) { this.ready = ready; }

    public new T GetResult()
    {
        if (antecedent == null) return ready;
        antecedent.EndAwait();
        return Intrinsic.As<Task, Task<T>>(antecedent).result;
    }
}
