namespace Interleave;

/// <summary>Runs an async method from each <c>await</c> to the next, and completes its task.</summary>
/// <remarks>The task is made only when the method first has to wait, so one that never does takes no step of its own.</remarks>
[Unshared]
internal class AsyncDriver
{
    protected Coroutine coroutine;
    protected Task task;
    private INotifyCompletion awaiter;
    private AwaitContinuation pending;
    private Thread runner;

    public AsyncDriver(Coroutine coroutine) { this.coroutine = coroutine; }

    public void Await(INotifyCompletion awaiter) { this.awaiter = awaiter; }

    protected virtual Task NewTask() => new Task();
    protected virtual void StoreResult(Task promise) { }

    /// <summary>Runs until the method waits, yields or ends, and gives its task. What it does to the thread's contexts is undone.</summary>
    public Task Run(ExecutionContext flow, Completion how)
    {
        Thread self = Thread.Self;
        ExecutionContext outerFlow = self.flow;
        SynchronizationContext outerContext = self.context;
        ExecutionContext.Switch(flow);
        pending = null;
        Task promise = Advance(how);
        self.context = outerContext;
        ExecutionContext.Switch(outerFlow);
        return promise;
    }

    public Task Start() => Run(Thread.Self.flow, Completion.Inline);
    public void Resume(ExecutionContext flow, Completion how) => Run(flow, how);

    private Task Advance(Completion how)
    {
        if (task != null) runner = Thread.Self;
        while (true)
        {
            bool isSuspended = false;
            Exception failure = null;
            try { isSuspended = Primitive.Resume(coroutine, this); }
            catch (Exception e) { failure = e; }
            if (!isSuspended) coroutine = null;
            INotifyCompletion awaited = awaiter;
            awaiter = null;
            if (awaited == null)
            {
                runner = null;
                return Deliver(failure, how);
            }
            OwnAwaiter own = awaited as OwnAwaiter;
            if (own == null) return SuspendOn(awaited);
            Task promise;
            if (own.Suspends(this, out promise)) return promise;
        }
    }

    private Task SuspendOn(INotifyCompletion awaited)
    {
        Task promise = Suspend(null);
        ExecutionContext flow = ExecutionContext.Flowing;
        Action next = () => Resume(flow, Completion.Inline);
        try
        {
            ICriticalNotifyCompletion critical = awaited as ICriticalNotifyCompletion;
            if (critical != null) critical.UnsafeOnCompleted(next);
            else awaited.OnCompleted(next);
        }
        catch (Exception e) { Async.ThrowOnPool(e); }
        return promise;
    }

    /// <summary>The last that this thread does with the driver before another may resume it.</summary>
    public Task Suspend(AwaitContinuation continuation)
    {
        pending = continuation;
        runner = null;
        if (task == null)
        {
            Task promise = NewTask();
            promise.source = this;
            task = promise;
        }
        return task;
    }

    protected virtual Task Deliver(Exception failure, Completion how)
    {
        Task promise = task;
        task = null;
        if (promise == null)
        {
            promise = NewTask();
            promise.isBornComplete = true;
        }
        if (failure == null)
        {
            StoreResult(promise);
            promise.TrySucceed(how);
        }
        else promise.TryFailOrCancel(failure, how);
        return promise;
    }

    public void Explain(string lead, int depth)
    {
        Primitive.WaitsFor(lead + "the task of {0}", coroutine);
        if (runner != null) Primitive.WaitsFor("which {0} is running", runner);
        else if (pending != null) pending.Explain(depth);
    }
}

[Unshared]
internal sealed class AsyncDriver<T> : AsyncDriver
{
    private T result;

    public AsyncDriver(Coroutine coroutine) : base(coroutine) { }

    public void Return(T value) { result = value; }

    protected override Task NewTask() => new Task<T>();
    protected override void StoreResult(Task promise) { Intrinsic.As<Task, Task<T>>(promise).result = result; }
}

/// <summary>An <c>async void</c> method has no task, so its context hears of its start, its end and its exception.</summary>
[Unshared]
internal sealed class AsyncVoidDriver : AsyncDriver
{
    private readonly SynchronizationContext context;

    public AsyncVoidDriver(Coroutine coroutine, SynchronizationContext context) : base(coroutine) { this.context = context; }

    protected override Task Deliver(Exception failure, Completion how)
    {
        if (context == null)
        {
            if (failure != null) Async.ThrowOnPool(failure);
            return null;
        }
        try
        {
            if (failure != null)
            {
                Primitive.Remark("the exception of an async void method is posted to its SynchronizationContext");
                context.Post(Async.Rethrow, failure);
            }
            context.OperationCompleted();
        }
        catch (Exception e) { Async.ThrowOnPool(e); }
        return null;
    }
}
