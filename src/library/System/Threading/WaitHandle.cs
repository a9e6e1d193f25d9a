namespace System.Threading;

/// <summary>Something that is signalled or not. A signal goes to any one of the waiters, or to a newcomer.</summary>
/// <remarks>Harsher than .NET: a waiter that has not run by the time that a signal is taken back misses it.</remarks>
public abstract class WaitHandle : IDisposable
{
    public const int WaitTimeout = 258;

    private Thread disposer;

    // These three are called in an atomic block on the handle.
    internal abstract bool IsSignaled { get; }

    /// <summary>Takes the signal, and says whether it was that of an abandoned mutex.</summary>
    internal virtual bool Take() => false;

    internal virtual void ExplainWait() => Primitive.WaitsFor("{0} to be signalled", this);

    internal virtual void Signal() => throw new InvalidOperationException();

    internal void CheckOpen()
    {
        if (disposer != null) throw new ObjectDisposedException("Microsoft.Win32.SafeHandles.SafeWaitHandle");
    }

    public virtual bool WaitOne() => WaitOne(-1);
    public virtual bool WaitOne([Delay] TimeSpan timeout) => WaitOne(Waiting.Checked(timeout));
    public virtual bool WaitOne([Delay] TimeSpan timeout, bool exitContext) => WaitOne(timeout);
    public virtual bool WaitOne([Delay] int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);

    public virtual bool WaitOne([Delay] int millisecondsTimeout)
    {
        Waiting.Checked(millisecondsTimeout);
        Thread.ThrowIfInterrupted();
        atomic (this)
        {
            if (!IsStranding(millisecondsTimeout))
            {
                if (IsSignaled)
                {
                    if (Take()) throw new AbandonedMutexException();
                    return true;
                }
                if (Waiting.RunsOut(millisecondsTimeout)) return false;
                ExplainWait();
                Waiting.Block();
            }
        }
        Waiting.Strand(this);
        return false;
    }

    private bool IsStranding(int milliseconds)
    {
        if (disposer == null) return false;
        if (IsSignaled || !Waiting.IsStranded(disposer, milliseconds, default(CancellationToken))) CheckOpen();
        return true;
    }

    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, -1);
    public static int WaitAny(WaitHandle[] waitHandles, [Delay] TimeSpan timeout) => WaitAny(waitHandles, Waiting.Checked(timeout));
    public static int WaitAny(WaitHandle[] waitHandles, [Delay] TimeSpan timeout, bool exitContext) => WaitAny(waitHandles, timeout);
    public static int WaitAny(WaitHandle[] waitHandles, [Delay] int millisecondsTimeout, bool exitContext) => WaitAny(waitHandles, millisecondsTimeout);

    public static int WaitAny(WaitHandle[] waitHandles, [Delay] int millisecondsTimeout)
    {
        Chain<WaitHandle> handles = Checked(waitHandles, millisecondsTimeout);
        atomic (handles.First)
        {
            for (Chain<WaitHandle> link = handles; link != null; link = link.Rest) link.First.CheckOpen();
            int index = 0;
            for (Chain<WaitHandle> link = handles; link != null; link = link.Rest)
            {
                WaitHandle handle = link.First;
                atomic (handle)
                {
                    if (handle.IsSignaled)
                    {
                        if (handle.Take()) throw new AbandonedMutexException(index, handle);
                        return index;
                    }
                }
                index++;
            }
            if (Waiting.RunsOut(millisecondsTimeout)) return WaitTimeout;
            for (Chain<WaitHandle> link = handles; link != null; link = link.Rest)
                Primitive.WaitsFor(link == handles ? "{0}" : "or {0}", link.First);
            Waiting.Block();
            return WaitTimeout;
        }
    }

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, -1);
    public static bool WaitAll(WaitHandle[] waitHandles, [Delay] TimeSpan timeout) => WaitAll(waitHandles, Waiting.Checked(timeout));
    public static bool WaitAll(WaitHandle[] waitHandles, [Delay] TimeSpan timeout, bool exitContext) => WaitAll(waitHandles, timeout);
    public static bool WaitAll(WaitHandle[] waitHandles, [Delay] int millisecondsTimeout, bool exitContext) => WaitAll(waitHandles, millisecondsTimeout);

    public static bool WaitAll(WaitHandle[] waitHandles, [Delay] int millisecondsTimeout)
    {
        Chain<WaitHandle> handles = Checked(waitHandles, millisecondsTimeout);
        for (Chain<WaitHandle> link = handles; link != null; link = link.Rest)
            if (Chain.Contains<WaitHandle>(link.Rest, link.First)) throw new DuplicateWaitObjectException();
        atomic (handles.First)
        {
            for (Chain<WaitHandle> link = handles; link != null; link = link.Rest) link.First.CheckOpen();
            for (Chain<WaitHandle> link = handles; link != null; link = link.Rest)
            {
                if (link.First.IsSignaled) continue;
                if (Waiting.RunsOut(millisecondsTimeout)) return false;
                link.First.ExplainWait();
                Waiting.Block();
            }
            bool isAbandoned = false;
            for (Chain<WaitHandle> link = handles; link != null; link = link.Rest)
            {
                atomic (link.First) { isAbandoned |= link.First.Take(); }
            }
            if (isAbandoned) throw new AbandonedMutexException();
            return true;
        }
    }

    private static Chain<WaitHandle> Checked(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        if (waitHandles == null) throw new ArgumentNullException("waitHandles");
        if (waitHandles.Length == 0) throw new ArgumentException("Waithandle array may not be empty.", "waitHandles");
        if (waitHandles.Length > 64) throw new NotSupportedException("The number of WaitHandles must be less than or equal to 64.");
        Waiting.Checked(millisecondsTimeout);
        Chain<WaitHandle> handles = Chain.Of<WaitHandle>(waitHandles);
        if (Chain.Contains<WaitHandle>(handles, null))
            throw new ArgumentNullException("waitHandles", "At least one element in the specified array was null.");
        Thread.ThrowIfInterrupted();
        return handles;
    }

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn) => SignalAndWait(toSignal, toWaitOn, -1, false);

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn, [Delay] TimeSpan timeout, bool exitContext) =>
        SignalAndWait(toSignal, toWaitOn, Waiting.Checked(timeout), exitContext);

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn, [Delay] int millisecondsTimeout, bool exitContext)
    {
        if (toSignal == null) throw new ArgumentNullException("toSignal");
        if (toWaitOn == null) throw new ArgumentNullException("toWaitOn");
        Waiting.Checked(millisecondsTimeout);
        toSignal.Signal();
        return toWaitOn.WaitOne(millisecondsTimeout);
    }

    public virtual void Close() => Dispose();
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool explicitDisposing)
    {
        atomic (this)
        {
            if (disposer == null) disposer = Thread.Self;
        }
    }
}
