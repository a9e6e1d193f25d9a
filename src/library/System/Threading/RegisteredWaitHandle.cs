namespace System.Threading;

/// <summary>Queues a callback to the pool when a handle is signalled or a time runs out. One that is due may still run after <c>Unregister</c>.</summary>
public sealed class RegisteredWaitHandle
{
    private readonly WaitHandle handle;
    private readonly WaitOrTimerCallback callback;
    private readonly object state;
    private readonly int milliseconds;
    private readonly bool isOnce;
    private readonly ExecutionContext flow;
    private bool isUnregistered;
    private int running;
    private WaitHandle idleEvent;

    private RegisteredWaitHandle(WaitHandle handle, WaitOrTimerCallback callback, object state, int milliseconds, bool isOnce, ExecutionContext flow)
    {
        this.handle = TaskStarts.Given<WaitHandle>(handle, "waitObject");
        this.callback = TaskStarts.Given<WaitOrTimerCallback>(callback, "callBack");
        this.state = state;
        this.milliseconds = Waiting.Checked(milliseconds, "millisecondsTimeOutInterval");
        this.isOnce = isOnce;
        this.flow = flow;
    }

    internal static RegisteredWaitHandle Start(WaitHandle handle, WaitOrTimerCallback callback, object state, int milliseconds, bool isOnce, ExecutionContext flow)
    {
        RegisteredWaitHandle registered = new RegisteredWaitHandle(handle, callback, state, milliseconds, isOnce, flow);
        Pool.StartWaiter(registered.Watch, "waiter");
        return registered;
    }

    private void Watch()
    {
        do
        {
            atomic (this)
            {
                if (Waiting.IsMoot(isUnregistered)) return;
                if (!isOnce) Primitive.Assume("a registered wait has at most two callbacks running at once");
                await (running < 2);
                bool timedOut = !handle.WaitOne(milliseconds);
                running++;
                Pool.Queue(new ActionWork(() => Call(timedOut), flow));
            }
        }
        while (!isOnce);
    }

    private void Call(bool timedOut)
    {
        callback(state, timedOut);
        atomic (this)
        {
            if (--running == 0 && idleEvent != null) idleEvent.Signal();
        }
    }

    public bool Unregister(WaitHandle waitObject)
    {
        atomic (this)
        {
            if (isUnregistered) return false;
            isUnregistered = true;
            if (running > 0) idleEvent = waitObject;
            else if (waitObject != null) waitObject.Signal();
            return true;
        }
    }
}
