namespace System.Threading;

public delegate void TimerCallback(object state);

/// <summary>Runs a callback on the pool. Callbacks may overlap, and one that is due may still run after <c>Dispose</c> or <c>Change</c>.</summary>
/// <remarks>
/// Harsher than .NET: any time may run out at any moment. At most two callbacks of a periodic timer run at once, which the verdict
/// says. A timer is never collected, so one that nothing refers to keeps ticking.
/// </remarks>
public sealed class Timer : IDisposable, IAsyncDisposable
{
    private const int MostAtOnce = 2;

    // The wait for one tick, and then its callback.
    [Unshared]
    private sealed class Tick : PoolWork
    {
        public Timer timer;

        public void Wait()
        {
            if (timer.AwaitTick(this)) Pool.ContinueWith(this);
        }

        public override void Execute() => timer.Call();
    }

    private readonly TimerCallback callback;
    private readonly object state;
    private readonly ExecutionContext flow = ExecutionContext.Flowing;
    private Tick next;
    private int due;
    private int interval;
    private int running;
    private bool isDisposed;
    private Task<bool> idle;
    private EventWaitHandle idleEvent;

    public Timer(TimerCallback callback)
    {
        this.callback = TaskStarts.Given<TimerCallback>(callback, "callback");
        state = this;
    }

    public Timer(TimerCallback callback, object state, [Delay] int dueTime, [Delay] int period) : this(callback, state, (long)dueTime, (long)period) { }
    public Timer(TimerCallback callback, object state, [Delay] uint dueTime, [Delay] uint period) : this(callback, state, Signed(dueTime), Signed(period)) { }

    public Timer(TimerCallback callback, object state, [Delay] TimeSpan dueTime, [Delay] TimeSpan period)
        : this(callback, state, (long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds) { }

    public Timer(TimerCallback callback, object state, [Delay] long dueTime, [Delay] long period)
    {
        this.callback = TaskStarts.Given<TimerCallback>(callback, "callback");
        this.state = state;
        Change(dueTime, period);
    }

    private static long Signed(uint time) => time == uint.MaxValue ? -1L : (long)time;

    public bool Change([Delay] int dueTime, [Delay] int period) => Change((long)dueTime, (long)period);
    public bool Change([Delay] uint dueTime, [Delay] uint period) => Change(Signed(dueTime), Signed(period));
    public bool Change([Delay] TimeSpan dueTime, [Delay] TimeSpan period) => Change((long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds);

    public bool Change([Delay] long dueTime, [Delay] long period)
    {
        int first = Waiting.OfTimer(dueTime, "dueTime");
        int later = Waiting.OfTimer(period, "period");
        atomic (this)
        {
            if (isDisposed) return false;
            due = first;
            interval = later;
            if (first == -1) next = null;
            else if (next == null) Arm();
            return true;
        }
    }

    private void Arm()
    {
        next = new Tick();
        next.timer = this;
        Pool.StartWaiter(next.Wait, "timer");
    }

    private bool AwaitTick(Tick mine)
    {
        atomic (this)
        {
            if (Waiting.IsMoot(next != mine)) return false;
            bool isPeriodic = interval > 0;
            if (isPeriodic) Primitive.Assume("a periodic timer has at most two callbacks running at once");
            await ((!isPeriodic || running < MostAtOnce) && Primitive.TimesOut(due));
            running++;
            due = interval;
            next = null;
            if (isPeriodic) Arm();
            return true;
        }
    }

    private void Call()
    {
        ExecutionContext.Switch(flow);
        callback(state);
        Chain<Continuation> continuations = null;
        atomic (this)
        {
            if (--running > 0) return;
            if (idleEvent != null) idleEvent.Set();
            if (idle != null) idle.TrySettle(true, Completion.LastOfWork, ref continuations);
        }
        Continuation.RunAll(continuations);
    }

    public void Dispose()
    {
        atomic (this)
        {
            isDisposed = true;
            next = null;
        }
    }

    public bool Dispose(WaitHandle notifyObject)
    {
        EventWaitHandle signal = (EventWaitHandle)TaskStarts.Given<WaitHandle>(notifyObject, "notifyObject");
        atomic (this)
        {
            if (isDisposed) return false;
            Dispose();
            if (running == 0) signal.Set();
            else idleEvent = signal;
            return true;
        }
    }

    public ValueTask DisposeAsync()
    {
        atomic (this)
        {
            Dispose();
            if (running == 0) return default(ValueTask);
            if (idle == null)
            {
                idle = new Task<bool>();
                idle.source = "the end of a timer's callback";
            }
            return new ValueTask(idle);
        }
    }
}
