namespace System.Threading;

/// <summary>A lock that is not re-entrant. It is a struct, so a copy, such as a readonly field gives, is another lock.</summary>
public struct SpinLock
{
    // The holder's Thread, or any object if owners are not tracked.
    private object owner;
    private readonly bool isUntracked;

    public SpinLock(bool enableThreadOwnerTracking)
    {
        owner = null;
        isUntracked = !enableThreadOwnerTracking;
    }

    public bool IsThreadOwnerTrackingEnabled => !isUntracked;
    public bool IsHeld => Primitive.VolatileRead<object>(ref owner) != null;

    public bool IsHeldByCurrentThread
    {
        get
        {
            if (isUntracked) throw new InvalidOperationException("Thread tracking is disabled.");
            return Primitive.VolatileRead<object>(ref owner) == (object)Thread.Self;
        }
    }

    public void Enter(ref bool lockTaken) => TryEnter(-1, ref lockTaken);
    public void TryEnter(ref bool lockTaken) => TryEnter(0, ref lockTaken);
    public void TryEnter([Delay] TimeSpan timeout, ref bool lockTaken) => TryEnter(Waiting.Checked(timeout), ref lockTaken);

    public void TryEnter([Delay] int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken)
        {
            lockTaken = false;
            throw new ArgumentException("The tookLock argument must be set to false before calling this method.");
        }
        Waiting.Checked(millisecondsTimeout);
        UsesThreadOwnership.Note();
        object self = Thread.Self;
        atomic (null)
        {
            if (owner == self) throw new LockRecursionException("The calling thread already holds the lock.");
            if (owner != null)
            {
                if (isUntracked) Waiting.TimeOut(millisecondsTimeout, "a SpinLock", null);
                else Waiting.TimeOut(millisecondsTimeout, "a SpinLock, which {0} holds", owner);
                return;
            }
            owner = isUntracked ? (object)"held" : self;
        }
        lockTaken = true;
    }

    public void Exit()
    {
        atomic (null)
        {
            if (!isUntracked && owner != (object)Thread.Self) throw new SynchronizationLockException("The calling thread does not hold the lock.");
            owner = null;
        }
    }

    public void Exit(bool useMemoryBarrier)
    {
        if (useMemoryBarrier)
        {
            Exit();
            return;
        }
        if (!isUntracked && !IsHeldByCurrentThread) throw new SynchronizationLockException("The calling thread does not hold the lock.");
        Primitive.VolatileWrite<object>(ref owner, null);
    }
}
