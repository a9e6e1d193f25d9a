namespace System.Threading;

public enum LockRecursionPolicy { NoRecursion, SupportsRecursion }

/// <summary>Many readers or one writer. A waiting writer keeps new readers out, and waiting writers enter in any order.</summary>
public class ReaderWriterLockSlim : IDisposable
{
    private enum Mode { Read, Upgradeable, Write }

    // Each thread keeps its own, so that the order in which readers came is no part of the state.
    [Unshared]
    private sealed class Holds : ThreadSlot
    {
        public int reads;
        public int upgrades;
        public int writes;
    }

    private readonly bool isRecursive;
    private int readers;
    private Thread upgrader;
    private Thread writer;
    private int waitingReaders;
    private int waitingUpgraders;
    private int waitingWriters;
    private bool isUpgraderWaiting;
    private bool isDisposed;

    public ReaderWriterLockSlim() { }
    public ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) { isRecursive = recursionPolicy == LockRecursionPolicy.SupportsRecursion; }

    private Holds Mine => (Holds)ThreadSlot.Find(this, 0) ?? new Holds();

    public LockRecursionPolicy RecursionPolicy => isRecursive ? LockRecursionPolicy.SupportsRecursion : LockRecursionPolicy.NoRecursion;
    public int RecursiveReadCount => Mine.reads;
    public int RecursiveUpgradeCount => Mine.upgrades;
    public int RecursiveWriteCount => Mine.writes;
    public bool IsReadLockHeld => Mine.reads > 0;
    public bool IsUpgradeableReadLockHeld => Mine.upgrades > 0;
    public bool IsWriteLockHeld => Mine.writes > 0;

    public int CurrentReadCount
    {
        get { atomic (this) { return readers; } }
    }

    public int WaitingWriteCount
    {
        get { atomic (this) { return waitingWriters; } }
    }

    public int WaitingReadCount
    {
        get
        {
            UsesWaitingCounts.Note();
            atomic (this) { return waitingReaders; }
        }
    }

    public int WaitingUpgradeCount
    {
        get
        {
            UsesWaitingCounts.Note();
            atomic (this) { return waitingUpgraders; }
        }
    }

    public void EnterReadLock() => Enter(Mode.Read, -1);
    public bool TryEnterReadLock([Delay] int millisecondsTimeout) => Enter(Mode.Read, Waiting.Checked(millisecondsTimeout));
    public bool TryEnterReadLock([Delay] TimeSpan timeout) => Enter(Mode.Read, Waiting.Checked(timeout));
    public void EnterUpgradeableReadLock() => Enter(Mode.Upgradeable, -1);
    public bool TryEnterUpgradeableReadLock([Delay] int millisecondsTimeout) => Enter(Mode.Upgradeable, Waiting.Checked(millisecondsTimeout));
    public bool TryEnterUpgradeableReadLock([Delay] TimeSpan timeout) => Enter(Mode.Upgradeable, Waiting.Checked(timeout));
    public void EnterWriteLock() => Enter(Mode.Write, -1);
    public bool TryEnterWriteLock([Delay] int millisecondsTimeout) => Enter(Mode.Write, Waiting.Checked(millisecondsTimeout));
    public bool TryEnterWriteLock([Delay] TimeSpan timeout) => Enter(Mode.Write, Waiting.Checked(timeout));

    private bool Enter(Mode mode, int milliseconds)
    {
        UsesThreadOwnership.Note();
        Holds mine = Mine;
        atomic (this)
        {
            if (isDisposed) throw new ObjectDisposedException("System.Threading.ReaderWriterLockSlim");
            string refusal = Refusal(mode, mine);
            if (refusal != null) throw new LockRecursionException(refusal);
            if (TryTake(mode, mine)) return true;
            if (milliseconds == 0 || (mode != Mode.Write && !Uses.WaitingCounts)) return TimeOut(milliseconds);
            CountWaiter(mode, mine, 1);
        }
        atomic (this)
        {
            CountWaiter(mode, mine, -1);
            return TryTake(mode, mine) || TimeOut(milliseconds);
        }
    }

    private string Refusal(Mode mode, Holds mine)
    {
        const string WriteAfterRead = "Write lock may not be acquired with read lock held. This pattern is prone to deadlocks. "
            + "Please ensure that read locks are released before taking a write lock. If an upgrade is necessary, use an upgrade lock in place of the read lock.";
        const string UpgradeAfterRead = "Upgradeable lock may not be acquired with read lock held.";
        if (isRecursive)
        {
            if (mode == Mode.Read || mine.reads == 0 || mine.upgrades > 0 || mine.writes > 0) return null;
            return mode == Mode.Write ? WriteAfterRead : UpgradeAfterRead;
        }
        if (mode == Mode.Read)
        {
            if (mine.writes > 0) return "A read lock may not be acquired with the write lock held in this mode.";
            return mine.reads > 0 ? "Recursive read lock acquisitions not allowed in this mode." : null;
        }
        if (mode == Mode.Write)
        {
            if (mine.writes > 0) return "Recursive write lock acquisitions not allowed in this mode.";
            return mine.reads > 0 ? WriteAfterRead : null;
        }
        if (mine.upgrades > 0) return "Recursive upgradeable lock acquisitions not allowed in this mode.";
        if (mine.writes > 0)
            return "Upgradeable lock may not be acquired with write lock held in this mode. Acquiring Upgradeable lock gives the ability to read along with an option to upgrade to a writer.";
        return mine.reads > 0 ? UpgradeAfterRead : null;
    }

    private bool TryTake(Mode mode, Holds mine)
    {
        bool isInside = mine.owner != null;
        bool isOpen = writer == null && waitingWriters == 0 && !isUpgraderWaiting;
        if (mode == Mode.Read)
        {
            if (!isInside && !isOpen) return false;
            if (mine.reads++ == 0) readers++;
        }
        else if (mode == Mode.Upgradeable)
        {
            if (!isInside && (!isOpen || upgrader != null)) return false;
            mine.upgrades++;
            upgrader = Thread.Self;
        }
        else
        {
            bool isAlone = writer == null && readers == (mine.reads > 0 ? 1 : 0) && (upgrader == null || mine.upgrades > 0);
            if (mine.writes == 0 && !isAlone) return false;
            mine.writes++;
            writer = Thread.Self;
        }
        if (!isInside) mine.Keep(this, 0);
        return true;
    }

    private void CountWaiter(Mode mode, Holds mine, int change)
    {
        if (mode == Mode.Read) waitingReaders += change;
        else if (mode == Mode.Upgradeable) waitingUpgraders += change;
        else if (mine.upgrades > 0) isUpgraderWaiting = change > 0;
        else waitingWriters += change;
    }

    private bool TimeOut(int milliseconds)
    {
        if (Waiting.RunsOut(milliseconds)) return false;
        Primitive.WaitsFor("{0}", this);
        if (writer != null) Primitive.WaitsFor("which {0} holds for writing", writer);
        else if (upgrader != null && upgrader != Thread.Self) Primitive.WaitsFor("which {0} holds as upgradeable", upgrader);
        else Primitive.WaitsFor(waitingWriters > 0 ? "which is held for reading, with a writer waiting" : "which is held for reading", null);
        Waiting.Block();
        return false;
    }

    public void ExitReadLock()
    {
        Holds mine = Mine;
        if (mine.reads == 0) throw new SynchronizationLockException("The read lock is being released without being held.");
        atomic (this)
        {
            if (--mine.reads == 0) readers--;
            DropIfEmpty(mine);
        }
    }

    public void ExitUpgradeableReadLock()
    {
        Holds mine = Mine;
        if (mine.upgrades == 0) throw new SynchronizationLockException("The upgradeable lock is being released without being held.");
        atomic (this)
        {
            if (--mine.upgrades == 0) upgrader = null;
            DropIfEmpty(mine);
        }
    }

    public void ExitWriteLock()
    {
        Holds mine = Mine;
        if (mine.writes == 0) throw new SynchronizationLockException("The write lock is being released without being held.");
        atomic (this)
        {
            if (--mine.writes == 0) writer = null;
            DropIfEmpty(mine);
        }
    }

    private static void DropIfEmpty(Holds mine)
    {
        if (mine.reads + mine.upgrades + mine.writes == 0) mine.Drop();
    }

    public void Dispose()
    {
        atomic (this)
        {
            if (isDisposed) return;
            if (Mine.owner != null || waitingReaders + waitingUpgraders + waitingWriters > 0)
                throw new SynchronizationLockException(
                    "The lock is being disposed while still being used. It either is being held by a thread and/or has active waiters waiting to acquire the lock.");
            isDisposed = true;
        }
    }
}
