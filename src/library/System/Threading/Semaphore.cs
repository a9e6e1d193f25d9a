namespace System.Threading;

/// <summary>A count of permits, which any thread may release.</summary>
public sealed class Semaphore : WaitHandle
{
    private readonly int maximum;
    private int count;

    public Semaphore(int initialCount, int maximumCount)
    {
        if (initialCount < 0) throw new ArgumentOutOfRangeException("initialCount");
        if (maximumCount < 1) throw new ArgumentOutOfRangeException("maximumCount");
        if (initialCount > maximumCount)
            throw new ArgumentException("The initial count for the semaphore must be greater than or equal to zero and less than the maximum count.");
        count = initialCount;
        maximum = maximumCount;
    }

    internal override bool IsSignaled => count > 0;
    internal override void Signal() => Release();
    internal override void ExplainWait() => Primitive.WaitsFor("a permit of {0}", this);

    internal override bool Take()
    {
        count--;
        return false;
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        if (releaseCount < 1) throw new ArgumentOutOfRangeException("releaseCount");
        atomic (this)
        {
            CheckOpen();
            if (maximum - count < releaseCount) throw new SemaphoreFullException();
            count += releaseCount;
            return count - releaseCount;
        }
    }
}
