namespace System.Threading;

/// <summary>Cancels its token. <c>Cancel</c> runs the callbacks on the caller's thread, newest first.</summary>
/// <remarks>Harsher than .NET: the delay of <c>CancelAfter</c> may run out at any moment.</remarks>
public class CancellationTokenSource : IDisposable
{
    [Unshared]
    private sealed class Countdown : PoolWork
    {
        public CancellationTokenSource source;

        public void Wait()
        {
            if (source.AwaitTimer(this)) Pool.ContinueWith(this);
        }

        public override void Execute() => source.Notify(false, false);
    }

    private bool isCanceled;
    private bool isDisposed;
    private Chain<CancellationCallback> callbacks;
    private CancellationCallback running;
    private Thread runner;
    private Countdown countdown;
    private int delay;
    private bool hasTimerFired;
    private WaitHandle handle;
    [Unshared] private Chain<CancellationTokenRegistration> links;

    public CancellationTokenSource() { }
    public CancellationTokenSource([Delay] TimeSpan delay) : this(Waiting.OfTimer(delay, "delay")) { }

    public CancellationTokenSource([Delay] int millisecondsDelay)
    {
        if (millisecondsDelay == 0) isCanceled = true;
        else CancelAfter(millisecondsDelay);
    }

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) => CreateLinkedTokenSource(token, default(CancellationToken));

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) =>
        CreateLinkedTokenSource(new CancellationToken[] { token1, token2 });

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens)
    {
        if (tokens == null) throw new ArgumentNullException("tokens");
        if (tokens.Length == 0) throw new ArgumentException("No tokens were supplied.");
        CancellationTokenSource linked = new CancellationTokenSource();
        for (int i = 0; i < tokens.Length; i++)
        {
            CancellationToken token = tokens[i];
            if (token.CanBeCanceled) linked.links = Chain.Append<CancellationTokenRegistration>(linked.links, token.Add(linked.FollowParent, null, null));
        }
        return linked;
    }

    private void FollowParent() => Notify(false, false);

    public bool IsCancellationRequested
    {
        get { atomic (this) { return isCanceled; } }
    }

    public CancellationToken Token
    {
        get
        {
            atomic (this) { CheckOpen(); }
            return new CancellationToken(this);
        }
    }

    internal WaitHandle Handle
    {
        get
        {
            atomic (this)
            {
                CheckOpen();
                if (handle == null) handle = new ConditionHandle(this, HasBeenCanceled);
                return handle;
            }
        }
    }

    private bool HasBeenCanceled() => isCanceled;

    private void CheckOpen()
    {
        if (isDisposed) throw new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.");
    }

    public void Cancel() => Notify(true, false);
    public void Cancel(bool throwOnFirstException) => Notify(true, throwOnFirstException);

    public Task CancelAsync()
    {
        atomic (this)
        {
            if (isDisposed) return Task.FromException(new ObjectDisposedException(null, "The CancellationTokenSource has been disposed."));
            if (!BeginCancel()) return Task.CompletedTask;
        }
        return Task.Run(() => RunCallbacks(false));
    }

    private void Notify(bool mustBeOpen, bool throwsFirst)
    {
        atomic (this)
        {
            if (mustBeOpen) CheckOpen();
            if (!BeginCancel()) return;
        }
        RunCallbacks(throwsFirst);
    }

    /// <summary>Says whether this thread has callbacks to run.</summary>
    private bool BeginCancel()
    {
        if (isCanceled) return false;
        isCanceled = true;
        countdown = null;
        return callbacks != null;
    }

    private void RunCallbacks(bool throwsFirst)
    {
        Chain<Exception> failures = null;
        while (true)
        {
            CancellationCallback next;
            atomic (this)
            {
                if (throwsFirst && failures != null) callbacks = null;
                next = callbacks == null ? null : callbacks.First;
                running = next;
                runner = next == null ? null : Thread.Self;
                if (next == null) break;
                callbacks = callbacks.Rest;
            }
            try { next.Run(); }
            catch (Exception e) { failures = Chain.Append<Exception>(failures, e); }
        }
        if (failures != null) throw throwsFirst ? failures.First : Task.Gather(failures);
    }

    internal void NoteCallbackThread()
    {
        atomic (this) { runner = Thread.Self; }
    }

    /// <summary>False if it is too late.</summary>
    internal bool TryAdd(CancellationCallback entry)
    {
        atomic (this)
        {
            if (isCanceled) return false;
            if (!isDisposed) callbacks = new Chain<CancellationCallback>(entry, callbacks);
            return true;
        }
    }

    internal bool TryRemove(CancellationCallback entry)
    {
        atomic (this)
        {
            if (!Chain.Contains<CancellationCallback>(callbacks, entry)) return false;
            callbacks = Chain.Remove<CancellationCallback>(callbacks, entry);
            return true;
        }
    }

    private bool IsRunningElsewhere(CancellationCallback entry) => running == entry && runner != Thread.Self;

    internal void RemoveOrAwait(CancellationCallback entry)
    {
        atomic (this)
        {
            if (!TryRemove(entry) && IsRunningElsewhere(entry)) Waiting.TimeOut(-1, "a cancellation callback, which {0} is running", runner);
        }
    }

    internal ValueTask RemoveOrAwaitAsync(CancellationCallback entry)
    {
        atomic (this)
        {
            if (TryRemove(entry) || !IsRunningElsewhere(entry)) return default(ValueTask);
        }
        return new ValueTask(Task.Run(() => RemoveOrAwait(entry)));
    }

    public void CancelAfter([Delay] TimeSpan delay) => CancelAfter(Waiting.OfTimer(delay, "delay"));

    public void CancelAfter([Delay] int millisecondsDelay)
    {
        Waiting.OfTimer(millisecondsDelay, "millisecondsDelay");
        atomic (this)
        {
            CheckOpen();
            if (isCanceled) return;
            delay = millisecondsDelay;
            if (millisecondsDelay == 0)
            {
                countdown = null;
                hasTimerFired = true;
                Pool.Queue(NewCountdown());
            }
            else if (millisecondsDelay == -1) countdown = null;
            else if (countdown == null)
            {
                // With no clock, a countdown that is running serves as the new one.
                countdown = NewCountdown();
                Pool.StartWaiter(countdown.Wait, "timer");
            }
        }
    }

    private Countdown NewCountdown()
    {
        Countdown made = new Countdown();
        made.source = this;
        return made;
    }

    private bool AwaitTimer(Countdown mine)
    {
        atomic (this)
        {
            if (Waiting.IsMoot(countdown != mine)) return false;
            await (Primitive.TimesOut(delay));
            countdown = null;
            hasTimerFired = true;
            return true;
        }
    }

    public bool TryReset()
    {
        atomic (this)
        {
            CheckOpen();
            if (isCanceled || hasTimerFired) return false;
            countdown = null;
            callbacks = null;
            return true;
        }
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        for (Chain<CancellationTokenRegistration> link = links; link != null; link = link.Rest) link.First.Dispose();
        atomic (this)
        {
            if (isDisposed) return;
            isDisposed = true;
            countdown = null;
            // As in .NET, a Cancel that has not yet reached its callbacks loses them.
            if (runner == null) callbacks = null;
            if (handle != null) handle.Dispose();
        }
    }
}
