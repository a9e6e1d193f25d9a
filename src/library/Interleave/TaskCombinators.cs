using System.Threading.Channels;

namespace Interleave;

/// <summary>Tasks that other tasks, a time or a token complete. As in .NET, each does so a step after what it waits for.</summary>
internal static class TaskCombinators
{
    public static void Forward(Task inner, Task proxy, Completion how)
    {
        if (inner == null)
        {
            proxy.TryCancel(default(CancellationToken), null, how);
            return;
        }
        proxy.source = inner;
        new Forwarding(proxy).Follow(inner, how);
    }

    public static TTask Delay<TTask>(TTask promise, int milliseconds, CancellationToken token) where TTask : Task
    {
        promise.source = milliseconds < 0 ? "a delay that never runs out" : "a delay";
        Chain<Continuation> due = null;
        atomic (token.source ?? (object)promise)
        {
            if (!promise.TryCancelOn(token, Completion.Queued)) promise.SettleCanceled(token, null, Completion.Queued, ref due);
            else if (milliseconds == 0) promise.Settle(TaskStatus.RanToCompletion, Completion.Queued, ref due);
            else if (milliseconds > 0) new Deadline(promise, milliseconds, false).Start();
        }
        return promise;
    }

    /// <summary>What <c>WaitAsync</c> gives.</summary>
    public static TTask Limit<TTask>(TTask task, TTask proxy, int milliseconds, CancellationToken token) where TTask : Task
    {
        if (milliseconds == -1 && !token.CanBeCanceled) return task;
        proxy.source = task;
        atomic (task)
        {
            if (task.IsDone) return task;
            if (!proxy.TryCancelOn(token, Completion.Inline)) proxy.TryCancel(token, null, Completion.Queued);
            else if (milliseconds == 0) proxy.TryFail(new Chain<Exception>(new TimeoutException(), null), Completion.Queued);
            else
            {
                Forwarding forwarding = new Forwarding(proxy);
                task.TryAddContinuation(forwarding);
                proxy.Tie(forwarding);
                if (milliseconds > 0) new Deadline(proxy, milliseconds, true).Start();
            }
        }
        return proxy;
    }
}

/// <summary>Completes a task when a time runs out, unless something else has.</summary>
[Unshared]
internal sealed class Deadline : PoolWork, IExplained
{
    private readonly Task task;
    private readonly int milliseconds;
    private readonly bool fails;

    public Deadline(Task task, int milliseconds, bool fails)
    {
        this.task = task;
        this.milliseconds = milliseconds;
        this.fails = fails;
    }

    void IExplained.Explain(string lead, Task waiting)
    {
        Primitive.WaitsFor(lead + "a time that has run out", null);
        Pool.ExplainDelay();
    }

    public void Start() => Pool.StartWaiter(Wait, "timer");

    private void Wait()
    {
        Chain<Continuation> due = null;
        atomic (task)
        {
            if (Waiting.IsMoot(task.IsDone)) return;
            await (Primitive.TimesOut(milliseconds));
            if (Primitive.PoolLimit() == 0) Settle(ref due);
            else
            {
                task.source = this;
                Pool.Queue(this);
            }
        }
        Continuation.RunAll(due);
    }

    public override void Execute()
    {
        Chain<Continuation> due = null;
        atomic (task)
        {
            if (!task.IsDone) Settle(ref due);
        }
        Continuation.RunAll(due);
    }

    private void Settle(ref Chain<Continuation> due)
    {
        if (fails) task.faults = new Chain<Exception>(new TimeoutException(), null);
        task.Settle(fails ? TaskStatus.Faulted : TaskStatus.RanToCompletion, Completion.LastOfWork, ref due);
    }
}

[Unshared]
internal sealed class Unwrapping : Continuation
{
    private readonly Task proxy;
    private readonly Func<Task, Task> innerOf;

    private Unwrapping(Task proxy, Func<Task, Task> innerOf)
    {
        this.proxy = proxy;
        this.innerOf = innerOf;
    }

    public static TProxy Start<TInner, TProxy>(Task<TInner> task, TProxy proxy) where TInner : Task where TProxy : Task
    {
        proxy.source = TaskStarts.Given<Task>(task, "task");
        new Unwrapping(proxy, InnerOf<TInner>).Follow(task, Completion.Inline);
        return proxy;
    }

    private static Task InnerOf<TInner>(Task outer) where TInner : Task => ((Task<TInner>)outer).result;

    public override void Run()
    {
        if (antecedent.outcome == TaskStatus.RanToCompletion) TaskCombinators.Forward(innerOf(antecedent), proxy, how);
        else proxy.TryCopy(antecedent, how);
    }
}

/// <summary>A task that hears of the end of each of several.</summary>
internal abstract class TaskJoin
{
    [Unshared]
    private sealed class Arrival : Continuation
    {
        public TaskJoin join;

        public override void Run()
        {
            Chain<Continuation> due = null;
            atomic (join.promise) { join.Arrive(antecedent, how, ref due); }
            RunAll(due);
        }
    }

    protected readonly Task promise;

    // It keeps no list of the tasks, so that those which differ only in their place in it are alike.
    protected TaskJoin(Task promise) { this.promise = promise; }

    /// <summary>Called in an atomic block on the promise.</summary>
    protected abstract void Arrive(Task task, Completion how, ref Chain<Continuation> due);

    protected virtual void Joined(Continuation arrival) { }

    public void Start(Chain<Task> tasks)
    {
        promise.source = this;
        Chain<Continuation> due = null;
        atomic (tasks.First)
        {
            for (Chain<Task> link = tasks; link != null && !promise.IsDone; link = link.Rest)
            {
                Arrival arrival = new Arrival();
                arrival.join = this;
                if (link.First.TryAddContinuation(arrival)) Joined(arrival);
                else atomic (promise) { Arrive(link.First, Completion.Inline, ref due); }
            }
        }
    }

    public void Explain(string lead, int depth)
    {
        Primitive.WaitsFor(lead + (this is AllJoin ? "a WhenAll" : "a WhenAny"), null);
        for (int index = 0; Primitive.HolderOf(this, index) != null; index++)
        {
            Arrival arrival = Primitive.HolderOf(this, index) as Arrival;
            if (arrival == null || arrival.antecedent.IsDone) continue;
            arrival.antecedent.Explain("which waits for ", depth);
            return;
        }
    }
}

/// <summary><c>WhenAll</c>. As in .NET, the form with no results lists exceptions in the order that their tasks ended.</summary>
internal class AllJoin : TaskJoin
{
    private int remaining;
    private Chain<Task> failed;

    public AllJoin(Task promise, Chain<Task> tasks) : base(promise) { remaining = Chain.Count<Task>(tasks); }

    protected virtual Chain<Task> InReportingOrder(Chain<Task> failed) => failed;
    protected virtual void StoreResults() { }

    protected override void Arrive(Task task, Completion how, ref Chain<Continuation> due)
    {
        if (task.outcome != TaskStatus.RanToCompletion) failed = Chain.Append<Task>(failed, task);
        if (--remaining > 0) return;
        Task canceled = null;
        for (Chain<Task> link = InReportingOrder(failed); link != null; link = link.Rest)
        {
            if (link.First.outcome == TaskStatus.Faulted) promise.faults = Chain.Splice<Exception>(promise.faults, null, link.First.faults);
            else if (link.First.outcome == TaskStatus.Canceled && canceled == null) canceled = link.First;
        }
        if (promise.faults != null) promise.Settle(TaskStatus.Faulted, how, ref due);
        else if (canceled != null) promise.SettleCanceled(canceled.token, canceled.cancellation, how, ref due);
        else
        {
            StoreResults();
            promise.Settle(TaskStatus.RanToCompletion, how, ref due);
        }
    }
}

internal sealed class AllJoin<T> : AllJoin
{
    private readonly Chain<Task> tasks;

    public AllJoin(Task<T[]> promise, Chain<Task> tasks) : base(promise, tasks) { this.tasks = tasks; }

    protected override Chain<Task> InReportingOrder(Chain<Task> failed) => tasks;

    protected override void StoreResults()
    {
        T[] results = new T[Chain.Count<Task>(tasks)];
        int index = 0;
        for (Chain<Task> link = tasks; link != null; link = link.Rest) results[index++] = ((Task<T>)link.First).result;
        ((Task<T[]>)promise).result = results;
    }
}

internal sealed class AnyJoin<TTask> : TaskJoin where TTask : Task
{
    private AnyJoin(Task<TTask> promise) : base(promise) { }

    public static Task<TTask> Of(Chain<Task> tasks)
    {
        if (tasks == null) throw new ArgumentException("The tasks argument contains no tasks.", "tasks");
        Task<TTask> promise = new Task<TTask>();
        new AnyJoin<TTask>(promise).Start(tasks);
        return promise;
    }

    protected override void Joined(Continuation arrival) => promise.Tie(arrival);

    protected override void Arrive(Task task, Completion how, ref Chain<Continuation> due)
    {
        if (promise.IsDone) return;
        ((Task<TTask>)promise).result = (TTask)task;
        promise.Settle(TaskStatus.RanToCompletion, how, ref due);
    }
}

/// <summary><c>WhenEach</c>: each task goes into a channel as it ends.</summary>
[Unshared]
internal sealed class EachEnd<TTask> : Continuation where TTask : Task
{
    private Channel<Task> ended;

    public static IAsyncEnumerable<TTask> Of(Chain<Task> tasks)
    {
        Channel<Task> ended = Channel.CreateUnbounded<Task>();
        for (Chain<Task> link = tasks; link != null; link = link.Rest)
        {
            EachEnd<TTask> end = new EachEnd<TTask>();
            end.ended = ended;
            end.Follow(link.First, Completion.Inline);
        }
        return Read(ended, Chain.Count<Task>(tasks));
    }

    public override void Run() => ended.Writer.TryWrite(antecedent);

    private static async IAsyncEnumerable<TTask> Read(Channel<Task> ended, int count,
        [EnumeratorCancellation] CancellationToken token = default)
    {
        for (; count > 0; count--) yield return (TTask)await ended.Reader.ReadAsync(token).ConfigureAwait(false);
    }
}
