namespace System.Threading.Tasks;

/// <summary>Work that completes once: with success, with exceptions, or cancelled.</summary>
/// <remarks>
/// Harsher than .NET: a continuation that may run inside the completing call may also always be queued, a delay may run out at any
/// moment, and any pool thread that waits for a task that was queued from the pool may run it.
/// </remarks>
public class Task : IDisposable
{
    private const int LongestExplanation = 12;

    private static readonly TaskIds ids = new TaskIds();

    // Used only in atomic blocks.
    internal TaskStatus status;
    private Chain<Continuation> continuations;
    private Chain<IWithdrawable> ties;
    private int id;

    // Written before the task is seen to be complete, and read only after.
    [Unshared] internal TaskStatus outcome;
    [Unshared] internal Chain<Exception> faults;
    [Unshared] internal OperationCanceledException cancellation;
    [Unshared] internal CancellationToken token;
    [Unshared] internal bool isBornComplete;

    // Used by whoever starts or runs the task.
    [Unshared] private TaskBody body;
    [Unshared] internal TaskScheduler scheduler;
    [Unshared] internal TaskFamily family;
    [Unshared] internal Chain<Task> thrownChildren;

    /// <summary>What will complete the task, for the report of a deadlock.</summary>
    [Unshared] internal object source;

    private readonly object state;
    private readonly TaskCreationOptions options;

    internal Task() { status = TaskStatus.WaitingForActivation; }

    internal Task(object state, TaskCreationOptions options)
    {
        status = TaskStatus.WaitingForActivation;
        this.state = state;
        this.options = options;
        if ((options & TaskCreationOptions.AttachedToParent) != 0) TaskFamily.Attach(this);
    }

    internal Task(object state, TaskCreationOptions options, Action action, CancellationToken token) : this(state, options) { SetBody(action, token); }

    public Task(Action action) : this(action, default(CancellationToken), TaskCreationOptions.None) { }
    public Task(Action action, CancellationToken cancellationToken) : this(action, cancellationToken, TaskCreationOptions.None) { }
    public Task(Action action, TaskCreationOptions creationOptions) : this(action, default(CancellationToken), creationOptions) { }
    public Task(Action<object> action, object state) : this(action, state, default(CancellationToken), TaskCreationOptions.None) { }
    public Task(Action<object> action, object state, CancellationToken cancellationToken) : this(action, state, cancellationToken, TaskCreationOptions.None) { }
    public Task(Action<object> action, object state, TaskCreationOptions creationOptions) : this(action, state, default(CancellationToken), creationOptions) { }

    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(null, creationOptions, TaskStarts.Given<Action>(action, "action"), cancellationToken) { body.WatchToken(); }

    public Task(Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(state, creationOptions, Bind(action, state), cancellationToken) { body.WatchToken(); }

    internal static Action Bind(Action<object> action, object state)
    {
        if (action == null) throw new ArgumentNullException("action");
        return () => action(state);
    }

    internal void SetBody(Action action, CancellationToken token)
    {
        atomic (this) { status = TaskStatus.Created; }
        body = new TaskBody(this, action, token);
    }

    internal TaskBody Body => body;

    /// <summary>Calls the task's delegate as the current task, and gives what it throws.</summary>
    internal Exception Execute(Action action, ExecutionContext flow)
    {
        Thread self = Thread.Self;
        Task outer = self.task;
        self.task = this;
        Exception failure = null;
        try { ExecutionContext.RunIn(flow, action); }
        catch (Exception e) { failure = e; }
        self.task = outer;
        return failure;
    }

    // Completing. IsDone, Tie, TryTie, TryCancelOn and the Settle methods are for atomic blocks.

    internal bool IsDone => status >= TaskStatus.RanToCompletion;

    /// <summary>Completes the task, and adds to <paramref name="due"/> the continuations that must be run after the block.</summary>
    internal void Settle(TaskStatus final, Completion how, ref Chain<Continuation> due)
    {
        status = final;
        outcome = final;
        source = null;
        body = null;
        for (; ties != null; ties = ties.Rest) ties.First.Withdraw();
        if ((options & TaskCreationOptions.RunContinuationsAsynchronously) != 0) how = Completion.Queued;
        Chain<Continuation> inline = null;
        bool hasAwait = false;
        for (; continuations != null; continuations = continuations.Rest)
        {
            Continuation next = continuations.First;
            next.how = how == Completion.LastOfWork && (continuations.Rest != null || inline != null) ? Completion.Inline : how;
            if (next.IsAwait && hasAwait) next.how = Completion.Queued;
            hasAwait |= next.IsAwait;
            if (next.TryHandOver()) continue;
            if (next.how == Completion.Queued) due = Chain.Append<Continuation>(due, next);
            else inline = Chain.Append<Continuation>(inline, next);
        }
        due = Chain.Splice<Continuation>(due, null, inline);
    }

    internal void SettleCanceled(CancellationToken token, OperationCanceledException cause, Completion how, ref Chain<Continuation> due)
    {
        this.token = token;
        cancellation = cause;
        Settle(TaskStatus.Canceled, how, ref due);
    }

    /// <summary>Cancels or faults it, as an async method that threw this would.</summary>
    internal void SettleThrown(Exception failure, Completion how, ref Chain<Continuation> due)
    {
        atomic (this)
        {
            OperationCanceledException stop = failure as OperationCanceledException;
            if (stop == null) faults = new Chain<Exception>(failure, null);
            if (stop == null) Settle(TaskStatus.Faulted, how, ref due);
            else SettleCanceled(stop.CancellationToken, stop, how, ref due);
        }
    }

    internal void Tie(IWithdrawable entry) { ties = new Chain<IWithdrawable>(entry, ties); }

    /// <summary>Registers a callback until the task is complete. False if the token is cancelled already.</summary>
    internal bool TryTie(CancellationToken token, Action callback)
    {
        if (!token.CanBeCanceled) return true;
        CancellationCallback entry = new CancellationCallback(token.source, callback, null, null);
        if (!token.source.TryAdd(entry)) return false;
        Tie(entry);
        return true;
    }

    internal bool TryCancelOn(CancellationToken token, Completion how) => TryTie(token, () => CancelWait(token, how));

    /// <summary>What awaiting throws once the token has cancelled the wait. Null stands for a <see cref="TaskCanceledException"/>.</summary>
    internal virtual OperationCanceledException CauseFor(CancellationToken token) => null;

    private void CancelWait(CancellationToken token, Completion how)
    {
        if (TryCancel(token, CauseFor(token), how)) Primitive.Remark("the wait is cancelled");
    }

    internal bool TrySucceed(Completion how) => TryEnd(TaskStatus.RanToCompletion, null, default(CancellationToken), null, null, how);
    internal bool TryFail(Chain<Exception> faults, Completion how) => TryEnd(TaskStatus.Faulted, faults, default(CancellationToken), null, null, how);
    internal bool TryCancel(CancellationToken token, OperationCanceledException cause, Completion how) => TryEnd(TaskStatus.Canceled, null, token, cause, null, how);
    internal bool TryCopy(Task done, Completion how) => TryEnd(done.outcome, done.faults, done.token, done.cancellation, done, how);

    internal bool TryFailOrCancel(Exception failure, Completion how)
    {
        OperationCanceledException stop = failure as OperationCanceledException;
        return stop != null ? TryCancel(stop.CancellationToken, stop, how) : TryFail(new Chain<Exception>(failure, null), how);
    }

    private bool TryEnd(TaskStatus final, Chain<Exception> faults, CancellationToken token, OperationCanceledException cause, Task model, Completion how)
    {
        Chain<Continuation> due = null;
        Primitive.NextCompletes(this);
        atomic (this)
        {
            if (IsDone) return false;
            this.faults = faults;
            this.token = token;
            cancellation = cause;
            if (model != null && final == TaskStatus.RanToCompletion) CopyResult(model);
            Settle(final, how, ref due);
        }
        Continuation.RunAll(due);
        return true;
    }

    internal virtual void CopyResult(Task done) { }

    internal bool TryAddContinuation(Continuation continuation)
    {
        continuation.antecedent = this;
        if (isBornComplete) return false;
        atomic (this)
        {
            if (IsDone) return false;
            continuations = Chain.Append<Continuation>(continuations, continuation);
            return true;
        }
    }

    internal void RemoveContinuation(Continuation continuation)
    {
        if (Chain.Contains<Continuation>(continuations, continuation)) continuations = Chain.Remove<Continuation>(continuations, continuation);
    }

    /// <summary>Of a complete task, throws what <c>await</c> does.</summary>
    internal virtual void EndAwait()
    {
        if (outcome == TaskStatus.Faulted) throw faults.First;
        if (outcome == TaskStatus.Canceled) throw cancellation ?? new TaskCanceledException(this);
    }

    /// <summary>What a <see cref="ValueTask"/> does when it is asked for its result.</summary>
    internal virtual void WaitAsValueTask() => WaitAsAwaiter();

    internal virtual Task AsReusable() => this;

    internal void WaitAsAwaiter()
    {
        if (!Uses.Interrupt) Primitive.NextWaitsFor(source);
        TaskWaits.One(this, -1, default(CancellationToken));
        EndAwait();
    }

    internal static AggregateException Gather(Chain<Exception> faults) => new AggregateException(Chain.ToArray<Exception>(faults));

    /// <summary>Names this task in a chain of waits, and then what it needs.</summary>
    internal void Explain(string lead, int depth)
    {
        if (++depth > LongestExplanation) return;
        if (source is AsyncDriver driver) driver.Explain(lead, depth);
        else if (source is TaskJoin join) join.Explain(lead, depth);
        else if (source is string what) Primitive.WaitsFor(lead + what, null);
        else if (source is Task earlier && !earlier.IsDone) earlier.Explain(lead, depth);
        else if (source is IExplained explained) explained.Explain(lead, this);
        else
        {
            Primitive.WaitsFor(lead + "{0}", this);
            if (body != null) body.Explain();
            else if (source is UnwrappingWork work) work.Explain();
            else if (source == null && !IsDone) Primitive.WaitsFor("which nobody has completed", null);
        }
    }

    // What a program sees.

    private TaskStatus Now
    {
        get
        {
            if (isBornComplete) return outcome;
            atomic (this) { return status; }
        }
    }

    public TaskStatus Status
    {
        get
        {
            UsesTaskStatus.Note();
            return Now;
        }
    }

    public bool IsCompleted => Now >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Now == TaskStatus.RanToCompletion;
    public bool IsFaulted => Now == TaskStatus.Faulted;
    public bool IsCanceled => Now == TaskStatus.Canceled;
    public AggregateException Exception => IsFaulted ? Gather(faults) : null;
    public object AsyncState => state;
    public TaskCreationOptions CreationOptions => options;

    /// <summary>Handed out when it is first asked for, as in .NET.</summary>
    public int Id
    {
        get
        {
            atomic (this)
            {
                if (id == 0) id = ++ids.last;
                return id;
            }
        }
    }

    public static int? CurrentId
    {
        get
        {
            UsesThreadOwnership.Note();
            return Thread.Self.task == null ? (int?)null : Thread.Self.task.Id;
        }
    }

    public static TaskFactory Factory => new TaskFactory();
    public static Task CompletedTask => CompletedTasks.Plain;

    public void Dispose()
    {
        if (!IsCompleted)
            throw new InvalidOperationException("A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    public void Start() => Start(TaskScheduler.Current);
    public void RunSynchronously() => RunSynchronously(TaskScheduler.Current);

    public void Start(TaskScheduler scheduler)
    {
        if (!Unstarted("Start", scheduler).TryStart(scheduler)) throw new InvalidOperationException("Start may not be called on a task that was already started.");
    }

    public void RunSynchronously(TaskScheduler scheduler)
    {
        if (!Unstarted("RunSynchronously", scheduler).StartInlineIfAllowed(scheduler))
            throw new InvalidOperationException("RunSynchronously may not be called on a task that was already started.");
        TaskWaits.One(this, -1, default(CancellationToken));
    }

    private TaskBody Unstarted(string method, TaskScheduler scheduler)
    {
        TaskStarts.Given<TaskScheduler>(scheduler, "scheduler");
        atomic (this)
        {
            if (IsDone) throw new InvalidOperationException(method + " may not be called on a task that has completed.");
            if (body == null) throw new InvalidOperationException(method + " may not be called on a promise-style task.");
            if (source != null) throw new InvalidOperationException(method + " may not be called on a continuation task.");
            return body;
        }
    }

    public static Task Run(Action action) => Run(action, default(CancellationToken));
    public static Task Run(Func<Task> function) => Run(function, default(CancellationToken));
    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run<TResult>(function, default(CancellationToken));
    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => UnwrappingWork.Start<Task<TResult>>(new Task<TResult>(), function, default(CancellationToken));
    public static Task Run(Func<Task> function, CancellationToken cancellationToken) => UnwrappingWork.Start<Task>(new Task(), function, cancellationToken);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken) =>
        UnwrappingWork.Start<Task<TResult>>(new Task<TResult>(), function, cancellationToken);

    public static Task Run(Action action, CancellationToken cancellationToken)
    {
        Task task = new Task(null, TaskCreationOptions.DenyChildAttach, TaskStarts.Given<Action>(action, "action"), cancellationToken);
        return TaskStarts.Now<Task>(task, TaskScheduler.Default);
    }

    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken)
    {
        Task<TResult> task = new Task<TResult>(null, TaskCreationOptions.DenyChildAttach, TaskStarts.Given<Func<TResult>>(function, "function"), cancellationToken);
        return TaskStarts.Now<Task<TResult>>(task, TaskScheduler.Default);
    }

    public static Task<TResult> FromResult<TResult>(TResult result)
    {
        Task<TResult> task = new Task<TResult>();
        task.result = result;
        return CompletedTasks.Ended<Task<TResult>>(task, TaskStatus.RanToCompletion);
    }

    public static Task FromException(Exception exception) => CompletedTasks.Faulted<Task>(new Task(), exception);
    public static Task<TResult> FromException<TResult>(Exception exception) => CompletedTasks.Faulted<Task<TResult>>(new Task<TResult>(), exception);
    public static Task FromCanceled(CancellationToken cancellationToken) => CompletedTasks.Canceled<Task>(new Task(), cancellationToken);
    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) => CompletedTasks.Canceled<Task<TResult>>(new Task<TResult>(), cancellationToken);

    public static YieldAwaitable Yield() => default(YieldAwaitable);
    public static Task Delay([Delay] int millisecondsDelay) => Delay(millisecondsDelay, default(CancellationToken));
    public static Task Delay([Delay] TimeSpan delay) => Delay(delay, default(CancellationToken));
    public static Task Delay([Delay] TimeSpan delay, CancellationToken cancellationToken) => Delay(Waiting.OfTimer(delay, "delay"), cancellationToken);

    public static Task Delay([Delay] int millisecondsDelay, CancellationToken cancellationToken) =>
        TaskCombinators.Delay<Task>(new Task(), Waiting.OfTimer(millisecondsDelay, "millisecondsDelay"), cancellationToken);

    public TaskAwaiter GetAwaiter() => new TaskAwaiter(this);
    internal OwnAwaiter GetOwnAwaiter() => new OwnAwaiter(this, ConfigureAwaitOptions.ContinueOnCapturedContext);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => ConfigureAwait(OptionsOf(continueOnCapturedContext));
    public ConfiguredTaskAwaitable ConfigureAwait(ConfigureAwaitOptions options) => new ConfiguredTaskAwaitable(this, options);

    internal static ConfigureAwaitOptions OptionsOf(bool continueOnCapturedContext) =>
        continueOnCapturedContext ? ConfigureAwaitOptions.ContinueOnCapturedContext : ConfigureAwaitOptions.None;

    public void Wait() => Wait(-1, default(CancellationToken));
    public void Wait(CancellationToken cancellationToken) => Wait(-1, cancellationToken);
    public bool Wait([Delay] int millisecondsTimeout) => Wait(millisecondsTimeout, default(CancellationToken));
    public bool Wait([Delay] TimeSpan timeout) => Wait(Waiting.Checked(timeout), default(CancellationToken));
    public bool Wait([Delay] TimeSpan timeout, CancellationToken cancellationToken) => Wait(Waiting.Checked(timeout), cancellationToken);

    public bool Wait([Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (!TaskWaits.One(this, Waiting.Checked(millisecondsTimeout), cancellationToken)) return false;
        if (outcome != TaskStatus.RanToCompletion) TaskWaits.ThrowFailures(new Chain<Task>(this, null), cancellationToken);
        return true;
    }

    public Task WaitAsync(CancellationToken cancellationToken) => TaskCombinators.Limit<Task>(this, new Task(), -1, cancellationToken);
    public Task WaitAsync([Delay] TimeSpan timeout) => WaitAsync(timeout, default(CancellationToken));
    public Task WaitAsync([Delay] TimeSpan timeout, CancellationToken cancellationToken) =>
        TaskCombinators.Limit<Task>(this, new Task(), Waiting.OfTimer(timeout, "timeout"), cancellationToken);

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, -1, default(CancellationToken));
    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) => WaitAll(tasks, -1, cancellationToken);
    public static bool WaitAll(Task[] tasks, [Delay] int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default(CancellationToken));
    public static bool WaitAll(Task[] tasks, [Delay] TimeSpan timeout) => WaitAll(tasks, Waiting.Checked(timeout), default(CancellationToken));
    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) => WaitForAll(TaskWaits.Listed(tasks), -1, cancellationToken);

    public static bool WaitAll(Task[] tasks, [Delay] int millisecondsTimeout, CancellationToken cancellationToken) =>
        WaitForAll(TaskWaits.Listed(tasks), Waiting.Checked(millisecondsTimeout), cancellationToken);

    private static bool WaitForAll(Chain<Task> tasks, int milliseconds, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        if (!TaskWaits.All(tasks, milliseconds, token)) return false;
        TaskWaits.ThrowFailures(tasks, token);
        return true;
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, -1, default(CancellationToken));
    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) => WaitAny(tasks, -1, cancellationToken);
    public static int WaitAny(Task[] tasks, [Delay] int millisecondsTimeout) => WaitAny(tasks, millisecondsTimeout, default(CancellationToken));
    public static int WaitAny(Task[] tasks, [Delay] TimeSpan timeout) => WaitAny(tasks, Waiting.Checked(timeout), default(CancellationToken));

    public static int WaitAny(Task[] tasks, [Delay] int millisecondsTimeout, CancellationToken cancellationToken) =>
        TaskWaits.Any(TaskWaits.Listed(tasks), Waiting.Checked(millisecondsTimeout), cancellationToken);

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);
    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) => WhenAll<TResult>((IEnumerable<Task<TResult>>)tasks);

    public static Task WhenAll(IEnumerable<Task> tasks)
    {
        Chain<Task> listed = TaskWaits.Listed(tasks);
        if (listed == null) return CompletedTask;
        if (listed.Rest == null) return listed.First;
        Task promise = new Task();
        new AllJoin(promise, listed).Start(listed);
        return promise;
    }

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks)
    {
        Chain<Task> listed = TaskWaits.Listed(tasks);
        if (listed == null) return FromResult<TResult[]>(new TResult[0]);
        Task<TResult[]> promise = new Task<TResult[]>();
        new AllJoin<TResult>(promise, listed).Start(listed);
        return promise;
    }

    public static Task<Task> WhenAny(params Task[] tasks) => AnyJoin<Task>.Of(TaskWaits.Listed(tasks));
    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => AnyJoin<Task>.Of(TaskWaits.Listed(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => AnyJoin<Task<TResult>>.Of(TaskWaits.Listed(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) => AnyJoin<Task<TResult>>.Of(TaskWaits.Listed(tasks));

    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => EachEnd<Task>.Of(TaskWaits.Listed(tasks));
    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) => EachEnd<Task>.Of(TaskWaits.Listed(tasks));
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) => EachEnd<Task<TResult>>.Of(TaskWaits.Listed(tasks));
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) => EachEnd<Task<TResult>>.Of(TaskWaits.Listed(tasks));

    public Task ContinueWith(Action<Task> continuationAction) =>
        ContinueWith(continuationAction, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationAction == null) throw new ArgumentNullException("continuationAction");
        Action call = () => continuationAction(this);
        Task next = new Task(null, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task>(this, next, continuationOptions, scheduler);
    }

    public Task ContinueWith(Action<Task, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationAction == null) throw new ArgumentNullException("continuationAction");
        Action call = () => continuationAction(this, state);
        Task next = new Task(state, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task>(this, next, continuationOptions, scheduler);
    }

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction) =>
        ContinueWith<TResult>(continuationFunction, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith<TResult>(continuationFunction, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith<TResult>(continuationFunction, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskScheduler scheduler) =>
        ContinueWith<TResult>(continuationFunction, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationFunction == null) throw new ArgumentNullException("continuationFunction");
        Func<TResult> call = () => continuationFunction(this);
        Task<TResult> next = new Task<TResult>(null, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task<TResult>>(this, next, continuationOptions, scheduler);
    }

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state) =>
        ContinueWith<TResult>(continuationFunction, state, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken) =>
        ContinueWith<TResult>(continuationFunction, state, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith<TResult>(continuationFunction, state, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, TaskScheduler scheduler) =>
        ContinueWith<TResult>(continuationFunction, state, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationFunction == null) throw new ArgumentNullException("continuationFunction");
        Func<TResult> call = () => continuationFunction(this, state);
        Task<TResult> next = new Task<TResult>(state, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task<TResult>>(this, next, continuationOptions, scheduler);
    }
}

/// <summary>A task with a result.</summary>
public class Task<TResult> : Task
{
    [Unshared] internal TResult result;
    [Unshared] private Func<TResult> function;

    internal Task() { }
    internal Task(object state, TaskCreationOptions options) : base(state, options) { }

    internal Task(object state, TaskCreationOptions options, Func<TResult> function, CancellationToken token) : base(state, options)
    {
        this.function = function;
        SetBody(Call, token);
    }

    public Task(Func<TResult> function) : this(function, default(CancellationToken), TaskCreationOptions.None) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken) : this(function, cancellationToken, TaskCreationOptions.None) { }
    public Task(Func<TResult> function, TaskCreationOptions creationOptions) : this(function, default(CancellationToken), creationOptions) { }
    public Task(Func<object, TResult> function, object state) : this(function, state, default(CancellationToken), TaskCreationOptions.None) { }
    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken) : this(function, state, cancellationToken, TaskCreationOptions.None) { }
    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) : this(function, state, default(CancellationToken), creationOptions) { }

    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(null, creationOptions, TaskStarts.Given<Func<TResult>>(function, "function"), cancellationToken) { Body.WatchToken(); }

    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(state, creationOptions, Bind(function, state), cancellationToken) { Body.WatchToken(); }

    internal static Func<TResult> Bind(Func<object, TResult> function, object state)
    {
        if (function == null) throw new ArgumentNullException("function");
        return () => function(state);
    }

    private void Call()
    {
        Func<TResult> once = function;
        function = null;
        result = once();
    }

    internal override void CopyResult(Task done) { result = ((Task<TResult>)done).result; }

    /// <summary>In an atomic block. False if the task is complete already.</summary>
    internal bool TrySettle(TResult value, Completion how, ref Chain<Continuation> due)
    {
        atomic (this)
        {
            if (IsDone) return false;
            result = value;
            Settle(TaskStatus.RanToCompletion, how, ref due);
            return true;
        }
    }

    internal bool TrySetResult(TResult value, Completion how)
    {
        Chain<Continuation> due = null;
        if (!TrySettle(value, how, ref due)) return false;
        Continuation.RunAll(due);
        return true;
    }

    internal TResult ResultAsAwaiter()
    {
        WaitAsAwaiter();
        return result;
    }

    public TResult Result
    {
        get
        {
            Wait();
            return result;
        }
    }

    public static new TaskFactory<TResult> Factory => new TaskFactory<TResult>();

    public new TaskAwaiter<TResult> GetAwaiter() => new TaskAwaiter<TResult>(this);
    internal new OwnAwaiter<TResult> GetOwnAwaiter() => new OwnAwaiter<TResult>(this, default(TResult), ConfigureAwaitOptions.ContinueOnCapturedContext);
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => ConfigureAwait(OptionsOf(continueOnCapturedContext));

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(ConfigureAwaitOptions options)
    {
        if ((options & ConfigureAwaitOptions.SuppressThrowing) != 0) throw new ArgumentOutOfRangeException("options");
        return new ConfiguredTaskAwaitable<TResult>(this, options);
    }

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) =>
        TaskCombinators.Limit<Task<TResult>>(this, new Task<TResult>(), -1, cancellationToken);
    public new Task<TResult> WaitAsync([Delay] TimeSpan timeout) => WaitAsync(timeout, default(CancellationToken));
    public new Task<TResult> WaitAsync([Delay] TimeSpan timeout, CancellationToken cancellationToken) =>
        TaskCombinators.Limit<Task<TResult>>(this, new Task<TResult>(), Waiting.OfTimer(timeout, "timeout"), cancellationToken);

    public Task ContinueWith(Action<Task<TResult>> continuationAction) =>
        ContinueWith(continuationAction, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationAction == null) throw new ArgumentNullException("continuationAction");
        Action call = () => continuationAction(this);
        Task next = new Task(null, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task>(this, next, continuationOptions, scheduler);
    }

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationAction == null) throw new ArgumentNullException("continuationAction");
        Action call = () => continuationAction(this, state);
        Task next = new Task(state, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task>(this, next, continuationOptions, scheduler);
    }

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction) =>
        ContinueWith<TNewResult>(continuationFunction, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith<TNewResult>(continuationFunction, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith<TNewResult>(continuationFunction, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, TaskScheduler scheduler) =>
        ContinueWith<TNewResult>(continuationFunction, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationFunction == null) throw new ArgumentNullException("continuationFunction");
        Func<TNewResult> call = () => continuationFunction(this);
        Task<TNewResult> next = new Task<TNewResult>(null, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task<TNewResult>>(this, next, continuationOptions, scheduler);
    }

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state) =>
        ContinueWith<TNewResult>(continuationFunction, state, default(CancellationToken), TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken) =>
        ContinueWith<TNewResult>(continuationFunction, state, cancellationToken, TaskContinuationOptions.None, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith<TNewResult>(continuationFunction, state, default(CancellationToken), continuationOptions, TaskScheduler.Current);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskScheduler scheduler) =>
        ContinueWith<TNewResult>(continuationFunction, state, default(CancellationToken), TaskContinuationOptions.None, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        if (continuationFunction == null) throw new ArgumentNullException("continuationFunction");
        Func<TNewResult> call = () => continuationFunction(this, state);
        Task<TNewResult> next = new Task<TNewResult>(state, TaskStarts.CreationPart(continuationOptions), call, cancellationToken);
        return TaskStarts.After<Task<TNewResult>>(this, next, continuationOptions, scheduler);
    }
}
