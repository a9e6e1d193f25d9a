namespace System.Threading;

public class SynchronizationLockException : SystemException
{
    public SynchronizationLockException() : base("Object synchronization method was called from an unsynchronized block of code.") { }
    public SynchronizationLockException(string message) : base(message) { }
    public SynchronizationLockException(string message, Exception innerException) : base(message, innerException) { }
}

public class ThreadStateException : SystemException
{
    public ThreadStateException() : base("Thread was in an invalid state for the operation being executed.") { }
    public ThreadStateException(string message) : base(message) { }
    public ThreadStateException(string message, Exception innerException) : base(message, innerException) { }
}

public class ThreadInterruptedException : SystemException
{
    public ThreadInterruptedException() : base("Thread was interrupted from a waiting state.") { }
    public ThreadInterruptedException(string message) : base(message) { }
    public ThreadInterruptedException(string message, Exception innerException) : base(message, innerException) { }
}

public sealed class ThreadAbortException : SystemException
{
    private ThreadAbortException() { }
}

public class SemaphoreFullException : SystemException
{
    public SemaphoreFullException() : base("Adding the specified count to the semaphore would cause it to exceed its maximum count.") { }
    public SemaphoreFullException(string message) : base(message) { }
    public SemaphoreFullException(string message, Exception innerException) : base(message, innerException) { }
}

public class LockRecursionException : Exception
{
    public LockRecursionException() : base("Exception of type 'System.Threading.LockRecursionException' was thrown.") { }
    public LockRecursionException(string message) : base(message) { }
    public LockRecursionException(string message, Exception innerException) : base(message, innerException) { }
}

public class BarrierPostPhaseException : Exception
{
    public BarrierPostPhaseException() : base("The postPhaseAction failed with an exception.") { }
    public BarrierPostPhaseException(string message) : base(message) { }
    public BarrierPostPhaseException(string message, Exception innerException) : base(message, innerException) { }
    public BarrierPostPhaseException(Exception innerException) : base("The postPhaseAction failed with an exception.", innerException) { }
}

public class AbandonedMutexException : SystemException
{
    public AbandonedMutexException() : base("The wait completed due to an abandoned mutex.") { }
    public AbandonedMutexException(string message) : base(message) { }
    public AbandonedMutexException(string message, Exception inner) : base(message, inner) { }

    public AbandonedMutexException(int location, WaitHandle handle) : this()
    {
        MutexIndex = location;
        Mutex = handle as Mutex;
    }

    public int MutexIndex { get; } = -1;
    public Mutex Mutex { get; }
}
