namespace System.Threading;

/// <summary>A pause in a loop that spins. It counts only in a program that reads the count, so that other loops stay finite.</summary>
public struct SpinWait
{
    private const int SpinsBeforeYield = 10;

    private int count;

    public int Count
    {
        get
        {
            UsesSpinCount.Note();
            return count;
        }
    }

    public bool NextSpinWillYield
    {
        get
        {
            UsesSpinYield.Note();
            return count >= SpinsBeforeYield || Environment.ProcessorCount == 1;
        }
    }

    public void SpinOnce()
    {
        // Once it has spun for long, it sleeps.
        if (Uses.Interrupt && Primitive.Choose(2) == 1) Thread.ThrowIfInterrupted();
        if (Uses.SpinCount || (Uses.SpinYield && count < SpinsBeforeYield)) count = count == int.MaxValue ? SpinsBeforeYield : count + 1;
    }

    public void SpinOnce(int sleep1Threshold)
    {
        Waiting.Checked(sleep1Threshold, "sleep1Threshold");
        SpinOnce();
    }

    public void Reset() { count = 0; }

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, -1);
    public static bool SpinUntil(Func<bool> condition, [Delay] TimeSpan timeout) => SpinUntil(condition, Waiting.Checked(timeout));

    public static bool SpinUntil(Func<bool> condition, [Delay] int millisecondsTimeout)
    {
        Waiting.Checked(millisecondsTimeout);
        if (condition == null) throw new ArgumentNullException("condition");
        while (!condition())
        {
            if (millisecondsTimeout == 0) return false;
            if (Uses.Interrupt && Primitive.Choose(2) == 1) Thread.ThrowIfInterrupted();
            if (millisecondsTimeout > 0 && Primitive.Choose(2) == 0 && Primitive.TimesOut(millisecondsTimeout)) return false;
        }
        return true;
    }
}
