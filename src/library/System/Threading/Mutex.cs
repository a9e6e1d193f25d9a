namespace System.Threading;

/// <summary>A re-entrant lock that belongs to a thread. If that thread ends, the next wait gets the lock and throws.</summary>
/// <remarks>Harsher than .NET: work on the pool never finds that its thread holds the mutex from earlier work.</remarks>
public sealed class Mutex : WaitHandle
{
    private Thread owner;
    private int levels;

    public Mutex() { }

    public Mutex(bool initiallyOwned)
    {
        if (initiallyOwned) Take();
    }

    internal override bool IsSignaled => owner == null || owner == Thread.Self || owner.HasEnded;
    internal override void Signal() => ReleaseMutex();

    internal override void ExplainWait()
    {
        Primitive.WaitsFor("{0}", this);
        Primitive.WaitsFor("which {0} holds", owner);
    }

    internal override bool Take()
    {
        UsesThreadOwnership.Note();
        bool isAbandoned = owner != null && owner != Thread.Self;
        levels = isAbandoned ? 1 : levels + 1;
        owner = Thread.Self;
        return isAbandoned;
    }

    public void ReleaseMutex()
    {
        UsesThreadOwnership.Note();
        atomic (this)
        {
            CheckOpen();
            if (owner != Thread.Self) throw new ApplicationException("Object synchronization method was called from an unsynchronized block of code.");
            if (--levels == 0) owner = null;
        }
    }
}
