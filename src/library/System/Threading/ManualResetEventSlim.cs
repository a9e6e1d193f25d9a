namespace System.Threading;

/// <summary>A flag to wait for. As in .NET, a <c>Reset</c> right after a <c>Set</c> can strand a waiter.</summary>
public class ManualResetEventSlim : IDisposable
{
    private readonly int spinCount;
    private bool isSet;
    private Thread disposer;
    private WaitHandle handle;

    public ManualResetEventSlim() : this(false) { }
    public ManualResetEventSlim(bool initialState) : this(initialState, 35) { }

    public ManualResetEventSlim(bool initialState, int spinCount)
    {
        if (spinCount < 0 || spinCount > 2047) throw new ArgumentOutOfRangeException("spinCount");
        isSet = initialState;
        this.spinCount = spinCount;
    }

    public int SpinCount => Environment.ProcessorCount == 1 ? 1 : spinCount;

    public bool IsSet
    {
        get { atomic (this) { return isSet; } }
    }

    public WaitHandle WaitHandle
    {
        get
        {
            atomic (this)
            {
                CheckOpen();
                if (handle == null) handle = new ConditionHandle(this, HasBeenSet);
                return handle;
            }
        }
    }

    private bool HasBeenSet() => isSet;

    private void CheckOpen()
    {
        if (disposer != null) throw new ObjectDisposedException("System.Threading.ManualResetEventSlim");
    }

    public void Set()
    {
        atomic (this) { isSet = true; }
    }

    public void Reset()
    {
        atomic (this)
        {
            CheckOpen();
            isSet = false;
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
            // Disposal does not stop Set from waking a thread that was already waiting, so that is a choice too.
            if (disposer != null && !Waiting.IsStranded(disposer, millisecondsTimeout, cancellationToken)) CheckOpen();
            if (disposer == null || isSet)
            {
                if (!isSet) Waiting.TimeOut(millisecondsTimeout, cancellationToken, "{0} to be set", this);
                return isSet;
            }
        }
        atomic (this)
        {
            if (!isSet) Waiting.TimeOut(-1, "{0}, which was disposed during the wait", this);
            return true;
        }
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        atomic (this)
        {
            if (disposer != null) return;
            disposer = Thread.Self;
            if (handle != null) handle.Dispose();
        }
    }
}
