namespace Interleave;

/// <summary>Something for a pool thread to do, after which that thread does nothing that a program can see.</summary>
[Unshared]
internal abstract class PoolWork
{
    public abstract void Execute();

    public void RunOnOwnThread()
    {
        if (Uses.ThreadIdentity) Pool.ReuseIdleThread();
        Execute();
        if (Uses.ThreadIdentity) Pool.LeaveThreadIdle();
    }
}

[Unshared]
internal sealed class ActionWork : PoolWork
{
    private readonly Action action;
    private readonly ExecutionContext flow;

    public ActionWork(Action action, ExecutionContext flow)
    {
        this.action = action;
        this.flow = flow;
    }

    public override void Execute()
    {
        ExecutionContext.Switch(flow);
        action();
    }
}

/// <summary>The thread pool. With no limit, each piece of work has a thread to itself at once. With one, work waits, and is taken in any order.</summary>
/// <remarks>
/// A program can tell that two pieces of work shared a thread only by that thread's identity, or by its thread-local values. So a
/// <see cref="Thread"/> of which it has seen either is kept, and later work may run as that one.
/// </remarks>
internal sealed class Pool
{
    private const int MostIdleThreads = 3;

    private static readonly Pool only = new Pool();

    private Chain<PoolWork> waiting;
    private int workers;
    private Chain<Thread> idle;

    /// <summary>It may be in an atomic block.</summary>
    public static void Queue(PoolWork work)
    {
        int limit = Primitive.PoolLimit();
        if (limit == 0)
        {
            Primitive.StartThread(work.RunOnOwnThread, Thread.ForPool(), true, "pool");
            return;
        }
        atomic (only)
        {
            only.waiting = Chain.Append<PoolWork>(only.waiting, work);
            if (only.workers == limit) return;
            only.workers++;
            Primitive.StartThread(Serve, Thread.ForPool(), true, "pool");
        }
    }

    /// <summary>Starts a thread of the library's that waits for a time or an event. It does not count against the limit.</summary>
    public static void StartWaiter(Action body, string name) => Primitive.StartThread(body, Thread.ForPool(), true, name);

    /// <summary>For such a thread, once its wait is over.</summary>
    public static void ContinueWith(PoolWork work)
    {
        if (Primitive.PoolLimit() == 0) work.RunOnOwnThread();
        else Queue(work);
    }

    private static void Serve()
    {
        if (Uses.ThreadIdentity) ReuseIdleThread();
        while (true)
        {
            PoolWork work;
            atomic (only)
            {
                if (only.waiting == null)
                {
                    only.workers--;
                    if (Uses.ThreadIdentity) LeaveThreadIdle();
                    return;
                }
                int index = Unordered.Pick(Chain.Count<PoolWork>(only.waiting));
                work = Chain.At<PoolWork>(only.waiting, index);
                only.waiting = Chain.RemoveAt<PoolWork>(only.waiting, index);
            }
            work.Execute();
            work = null;
            Thread.Self.ForgetContexts();
        }
    }

    public static void ReuseIdleThread()
    {
        atomic (only)
        {
            int count = Chain.Count<Thread>(only.idle);
            if (count == 0) return;
            int limit = Primitive.PoolLimit();
            bool mayBeNew = limit == 0 || only.workers + count <= limit;
            int index = mayBeNew ? Primitive.Choose(count + 1) - 1 : Unordered.Pick(count);
            if (index < 0) return;
            Primitive.Remark("on a pool thread that has run other work");
            Primitive.SetCurrentHandle(Chain.At<Thread>(only.idle, index));
            only.idle = Chain.RemoveAt<Thread>(only.idle, index);
        }
    }

    public static void LeaveThreadIdle()
    {
        Thread self = Thread.Self;
        if (!self.isKnown) return;
        self.ForgetContexts();
        atomic (only)
        {
            Chain<Thread> after = only.idle;
            while (after != null && after.First.ownId <= self.ownId) after = after.Rest;
            only.idle = Chain.Splice<Thread>(only.idle, after, new Chain<Thread>(self, after));
            if (Primitive.PoolLimit() != 0 || Chain.Count<Thread>(only.idle) <= MostIdleThreads) return;
            Primitive.Assume("the pool keeps at most three idle threads");
            only.idle = only.idle.Rest;
        }
    }

    public static void ExplainDelay()
    {
        if (Primitive.PoolLimit() != 0) Primitive.WaitsFor("which needs a pool thread, and all are busy", null);
    }
}
