namespace System.Threading;

public delegate void WaitCallback(object state);
public delegate void WaitOrTimerCallback(object state, bool timedOut);

public interface IThreadPoolWorkItem
{
    void Execute();
}

/// <summary>Queues work for background threads. The header <c>Pool</c> is the only limit on their number.</summary>
/// <remarks>Harsher than .NET: work may begin in any order.</remarks>
public static class ThreadPool
{
    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);
    public static bool QueueUserWorkItem(WaitCallback callBack, object state) => Queue(callBack, state, ExecutionContext.Flowing);
    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object state) => Queue(callBack, state, null);

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        QueueTyped<TState>(callBack, state, ExecutionContext.Flowing);

    public static bool UnsafeQueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        QueueTyped<TState>(callBack, state, null);

    public static bool UnsafeQueueUserWorkItem(IThreadPoolWorkItem callBack, bool preferLocal)
    {
        if (callBack == null) throw new ArgumentNullException("callBack");
        Pool.Queue(new ActionWork(callBack.Execute, null));
        return true;
    }

    private static bool Queue(WaitCallback callBack, object state, ExecutionContext flow)
    {
        if (callBack == null) throw new ArgumentNullException("callBack");
        Pool.Queue(new ActionWork(() => callBack(state), flow));
        return true;
    }

    private static bool QueueTyped<TState>(Action<TState> callBack, TState state, ExecutionContext flow)
    {
        if (callBack == null) throw new ArgumentNullException("callBack");
        Pool.Queue(new ActionWork(() => callBack(state), flow));
        return true;
    }

    public static RegisteredWaitHandle RegisterWaitForSingleObject(WaitHandle waitObject, WaitOrTimerCallback callBack, object state,
        [Delay] int millisecondsTimeOutInterval, bool executeOnlyOnce) =>
        RegisteredWaitHandle.Start(waitObject, callBack, state, millisecondsTimeOutInterval, executeOnlyOnce, ExecutionContext.Flowing);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(WaitHandle waitObject, WaitOrTimerCallback callBack, object state,
        [Delay] TimeSpan timeout, bool executeOnlyOnce) =>
        RegisteredWaitHandle.Start(waitObject, callBack, state, Waiting.Checked(timeout), executeOnlyOnce, ExecutionContext.Flowing);

    /// <summary>Changes nothing: work never waits for the pool to grow.</summary>
    public static bool SetMinThreads(int workerThreads, int completionPortThreads) => workerThreads >= 0 && completionPortThreads >= 0;

    public static void GetMinThreads(out int workerThreads, out int completionPortThreads)
    {
        workerThreads = Environment.ProcessorCount;
        completionPortThreads = 1;
    }

    public static void GetMaxThreads(out int workerThreads, out int completionPortThreads)
    {
        workerThreads = Primitive.PoolLimit() == 0 ? 32767 : Primitive.PoolLimit();
        completionPortThreads = 1000;
    }

    public static bool SetMaxThreads(int workerThreads, int completionPortThreads)
    {
        if (workerThreads != Primitive.PoolLimit())
            Primitive.Cut("ThreadPool.SetMaxThreads needs the header `//! Pool: " + workerThreads + "`");
        return true;
    }
}
