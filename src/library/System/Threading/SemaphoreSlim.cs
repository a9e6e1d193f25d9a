namespace System.Threading;

/// <summary>A count of permits. Asynchronous waiters get them in order, after the threads that are blocked, whom a newcomer may pass.</summary>
/// <remarks>As in .NET, a wait that has been cancelled may still get a permit that is released soon after.</remarks>
public class SemaphoreSlim : IDisposable, IExplained
{
    private readonly int maximum;
    private int count;
    private int blocked;
    private Chain<Task<bool>> line;
    private Thread disposer;
    private WaitHandle handle;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        if (initialCount < 0 || initialCount > maxCount)
            throw new ArgumentOutOfRangeException("initialCount", initialCount, "The initialCount argument must be non-negative and less than or equal to the maximumCount.");
        if (maxCount <= 0)
            throw new ArgumentOutOfRangeException("maxCount", maxCount,
                "The maximumCount argument must be a positive number. If a maximum is not required, use the constructor without a maxCount parameter.");
        count = initialCount;
        maximum = maxCount;
    }

    public int CurrentCount
    {
        get { atomic (this) { return count; } }
    }

    public WaitHandle AvailableWaitHandle
    {
        get
        {
            atomic (this)
            {
                CheckOpen();
                if (handle == null) handle = new ConditionHandle(this, HasPermit);
                return handle;
            }
        }
    }

    private bool HasPermit() => count > 0;

    private void CheckOpen()
    {
        if (disposer != null) throw new ObjectDisposedException("System.Threading.SemaphoreSlim");
    }

    private bool TryTake()
    {
        if (count == 0) return false;
        count--;
        return true;
    }

    private Task<bool> JoinLine()
    {
        Task<bool> turn = new Task<bool>((object)null, TaskCreationOptions.RunContinuationsAsynchronously);
        turn.source = this;
        line = Chain.Append<Task<bool>>(line, turn);
        return turn;
    }

    void IExplained.Explain(string lead, Task task) => Primitive.WaitsFor(lead + "a permit of {0}", this);

    public void Wait() => Wait(-1, default(CancellationToken));
    public void Wait(CancellationToken cancellationToken) => Wait(-1, cancellationToken);
    public bool Wait([Delay] int millisecondsTimeout) => Wait(millisecondsTimeout, default(CancellationToken));
    public bool Wait([Delay] TimeSpan timeout) => Wait(Waiting.Checked(timeout), default(CancellationToken));
    public bool Wait([Delay] TimeSpan timeout, CancellationToken cancellationToken) => Wait(Waiting.Checked(timeout), cancellationToken);

    public bool Wait([Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Waiting.Checked(millisecondsTimeout);
        cancellationToken.ThrowIfCancellationRequested();
        if (Uses.AsyncSemaphore) return WaitBesideAsync(millisecondsTimeout, cancellationToken);
        atomic (this)
        {
            if (disposer == null)
            {
                if (TryTake()) return true;
                Waiting.TimeOut(millisecondsTimeout, cancellationToken, "a permit of {0}", this);
                return false;
            }
            if (count > 0 || !Waiting.IsStranded(disposer, millisecondsTimeout, cancellationToken)) CheckOpen();
        }
        Waiting.Strand(this);
        return false;
    }

    // Release must know who is blocked, so arriving is a step of its own.
    private bool WaitBesideAsync(int milliseconds, CancellationToken token)
    {
        Task<bool> turn = null;
        atomic (this)
        {
            CheckOpen();
            if (TryTake()) return true;
            if (milliseconds == 0) return false;
            if (line != null) turn = JoinLine();
            else blocked++;
        }
        atomic (this)
        {
            if (turn == null) blocked--;
            if (turn == null ? TryTake() : turn.IsDone) return true;
            line = Chain.Remove<Task<bool>>(line, turn);
            Waiting.TimeOut(milliseconds, token, "a permit of {0}", this);
            return false;
        }
    }

    public Task WaitAsync() => WaitAsync(-1, default(CancellationToken));
    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(-1, cancellationToken);
    public Task<bool> WaitAsync([Delay] int millisecondsTimeout) => WaitAsync(millisecondsTimeout, default(CancellationToken));
    public Task<bool> WaitAsync([Delay] TimeSpan timeout) => WaitAsync(Waiting.Checked(timeout), default(CancellationToken));
    public Task<bool> WaitAsync([Delay] TimeSpan timeout, CancellationToken cancellationToken) => WaitAsync(Waiting.Checked(timeout), cancellationToken);

    public Task<bool> WaitAsync([Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        UsesAsyncSemaphore.Note();
        Waiting.Checked(millisecondsTimeout);
        bool isCanceled = cancellationToken.IsCancellationRequested;
        atomic (this)
        {
            CheckOpen();
            if (isCanceled) return Task.FromCanceled<bool>(cancellationToken);
            if (TryTake()) return Task.FromResult<bool>(true);
            if (millisecondsTimeout == 0) return Task.FromResult<bool>(false);
            Task<bool> turn = JoinLine();
            if (millisecondsTimeout == -1 && !cancellationToken.CanBeCanceled) return turn;
            LimitedWait wait = new LimitedWait(this, turn, millisecondsTimeout, cancellationToken);
            Pool.StartWaiter(wait.Watch, "waiter");
            return wait.promise;
        }
    }

    /// <summary>As in .NET, a wait that can give up ends on the pool, some time after the release or the cancellation.</summary>
    [Unshared]
    private sealed class LimitedWait : PoolWork, IExplained
    {
        public readonly Task<bool> promise = new Task<bool>();
        private readonly SemaphoreSlim semaphore;
        private readonly Task<bool> turn;
        private readonly int milliseconds;
        private readonly CancellationToken token;
        private bool isGranted;
        private bool isCanceled;

        public LimitedWait(SemaphoreSlim semaphore, Task<bool> turn, int milliseconds, CancellationToken token)
        {
            this.semaphore = semaphore;
            this.turn = turn;
            this.milliseconds = milliseconds;
            this.token = token;
            promise.source = semaphore;
        }

        public void Watch()
        {
            Chain<Continuation> due = null;
            atomic (semaphore)
            {
                semaphore.line = Chain.Remove<Task<bool>>(semaphore.line, turn);
                isGranted = turn.IsDone;
                isCanceled = !isGranted && token.IsCancellationRequested;
                if (isCanceled) Primitive.Remark("the wait is cancelled");
                else if (!isGranted) Waiting.TimeOut(milliseconds, "a permit of {0}", semaphore);
                if (Primitive.PoolLimit() == 0) Settle(ref due);
                else
                {
                    promise.source = this;
                    Pool.Queue(this);
                }
            }
            Continuation.RunAll(due);
        }

        public override void Execute()
        {
            Chain<Continuation> due = null;
            Settle(ref due);
            Continuation.RunAll(due);
        }

        private void Settle(ref Chain<Continuation> due)
        {
            if (isCanceled) promise.SettleThrown(new OperationCanceledException(token), Completion.LastOfWork, ref due);
            else promise.TrySettle(isGranted, Completion.LastOfWork, ref due);
        }

        void IExplained.Explain(string lead, Task task)
        {
            Primitive.WaitsFor(lead + "the end of a wait for {0}", semaphore);
            Pool.ExplainDelay();
        }
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        if (releaseCount < 1) throw new ArgumentOutOfRangeException("releaseCount", releaseCount, "The releaseCount argument must be greater than zero.");
        Chain<Continuation> due = null;
        int before;
        atomic (this)
        {
            CheckOpen();
            before = count;
            if (maximum - count < releaseCount) throw new SemaphoreFullException();
            count += releaseCount;
            for (; line != null && count > blocked; line = line.Rest)
            {
                count--;
                line.First.TrySettle(true, Completion.Queued, ref due);
            }
        }
        Continuation.RunAll(due);
        return before;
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
