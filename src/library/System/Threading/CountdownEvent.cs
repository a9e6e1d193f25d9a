namespace System.Threading;

/// <summary>An event that is set when its count reaches zero.</summary>
public class CountdownEvent : IDisposable
{
    private int initial;
    private int count;
    private bool isDisposed;
    private WaitHandle handle;

    public CountdownEvent(int initialCount)
    {
        if (initialCount < 0) throw new ArgumentOutOfRangeException("initialCount");
        initial = initialCount;
        count = initialCount;
    }

    public int CurrentCount
    {
        get { atomic (this) { return count; } }
    }

    public int InitialCount
    {
        get { atomic (this) { return initial; } }
    }

    public bool IsSet => CurrentCount == 0;

    public WaitHandle WaitHandle
    {
        get
        {
            atomic (this)
            {
                CheckOpen();
                if (handle == null) handle = new ConditionHandle(this, IsAtZero);
                return handle;
            }
        }
    }

    private bool IsAtZero() => count == 0;

    private void CheckOpen()
    {
        if (isDisposed) throw new ObjectDisposedException("System.Threading.CountdownEvent");
    }

    public bool Signal() => Signal(1);

    public bool Signal(int signalCount)
    {
        if (signalCount <= 0) throw new ArgumentOutOfRangeException("signalCount");
        atomic (this)
        {
            CheckOpen();
            if (count < signalCount) throw new InvalidOperationException("Invalid attempt made to decrement the event's count below zero.");
            count -= signalCount;
            return count == 0;
        }
    }

    public void AddCount() => AddCount(1);

    public void AddCount(int signalCount)
    {
        if (!TryAddCount(signalCount)) throw new InvalidOperationException("The event is already signaled and cannot be incremented.");
    }

    public bool TryAddCount() => TryAddCount(1);

    public bool TryAddCount(int signalCount)
    {
        if (signalCount <= 0) throw new ArgumentOutOfRangeException("signalCount");
        atomic (this)
        {
            CheckOpen();
            if (count == 0) return false;
            if (count > int.MaxValue - signalCount)
                throw new InvalidOperationException("The increment operation would cause the CurrentCount to overflow.");
            count += signalCount;
            return true;
        }
    }

    public void Reset()
    {
        atomic (this) { Reset(initial); }
    }

    public void Reset(int count)
    {
        atomic (this)
        {
            CheckOpen();
            if (count < 0) throw new ArgumentOutOfRangeException("count");
            initial = count;
            this.count = count;
        }
    }

    public void Wait() => Wait(-1, default(CancellationToken));
    public void Wait(CancellationToken cancellationToken) => Wait(-1, cancellationToken);
    public bool Wait([Delay] int millisecondsTimeout) => Wait(millisecondsTimeout, default(CancellationToken));
    public bool Wait([Delay] TimeSpan timeout) => Wait(Waiting.Checked(timeout), default(CancellationToken));
    public bool Wait([Delay] TimeSpan timeout, CancellationToken cancellationToken) => Wait(Waiting.Checked(timeout), cancellationToken);

    public bool Wait([Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Waiting.Checked(millisecondsTimeout);
        cancellationToken.ThrowIfCancellationRequested();
        atomic (this)
        {
            CheckOpen();
            if (count != 0) Waiting.TimeOut(millisecondsTimeout, cancellationToken, "{0} to reach zero", this);
            return count == 0;
        }
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        atomic (this)
        {
            isDisposed = true;
            if (handle != null) handle.Dispose();
        }
    }
}
