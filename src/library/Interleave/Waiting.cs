namespace Interleave;

/// <summary>What all the library's waits share.</summary>
internal static class Waiting
{
    /// <summary>In an atomic block, for a wait that can't succeed now. It returns only if the time runs out.</summary>
    public static void TimeOut(int milliseconds, string what, object subject)
    {
        if (RunsOut(milliseconds)) return;
        Primitive.WaitsFor(what, subject);
        Block();
    }

    /// <summary>The same, but it throws if the token is cancelled.</summary>
    /// <remarks>
    /// The caller has also tested the token in an earlier step. So a wait that had begun can succeed after a cancellation, as in .NET.
    /// </remarks>
    public static void TimeOut(int milliseconds, CancellationToken token, string what, object subject)
    {
        token.ThrowIfCancellationRequested();
        TimeOut(milliseconds, what, subject);
    }

    /// <summary>For a thread of the library's that has nothing left to wait for, and now ends.</summary>
    public static bool IsMoot(bool hasNoPurpose)
    {
        if (hasNoPurpose) Primitive.IsMoot();
        return hasNoPurpose;
    }

    public static bool RunsOut(int milliseconds)
    {
        if (milliseconds > 0) Thread.ThrowIfInterrupted();
        return Primitive.TimesOut(milliseconds);
    }

    public static void Block()
    {
        Thread.ThrowIfInterrupted();
        Primitive.Block();
    }

    public static void ForEver(string what, object subject)
    {
        atomic (null)
        {
            Primitive.WaitsFor(what, subject);
            Block();
        }
    }

    /// <summary>
    /// For a wait that can't succeed, on an object that has been disposed. It throws if it began afterwards, and is never woken if
    /// it began before. A wait is one step, so both are possible for any thread but the one that disposed.
    /// </summary>
    public static bool IsStranded(Thread disposer, int milliseconds, CancellationToken token) =>
        milliseconds == -1 && !token.CanBeCanceled && disposer != Thread.Self && Primitive.Choose(2) == 1;

    public static void Strand(object subject) => ForEver("{0}, which was disposed during the wait", subject);

    public static int Checked(int milliseconds, string name)
    {
        if (milliseconds < -1) throw new ArgumentOutOfRangeException(name, "Number must be either non-negative and less than or equal to Int32.MaxValue or -1.");
        return milliseconds;
    }

    public static int Checked(int millisecondsTimeout) => Checked(millisecondsTimeout, "millisecondsTimeout");

    public static int Checked(TimeSpan timeout)
    {
        long milliseconds = (long)timeout.TotalMilliseconds;
        if (milliseconds < -1 || milliseconds > int.MaxValue)
            throw new ArgumentOutOfRangeException("timeout", "Number must be either non-negative and less than or equal to Int32.MaxValue or -1.");
        return (int)milliseconds;
    }

    /// <summary>For a timer, which takes longer times.</summary>
    public static int OfTimer(long milliseconds, string name)
    {
        if (milliseconds < -1 || milliseconds > 4294967294L) throw new ArgumentOutOfRangeException(name);
        return (int)Math.Min(milliseconds, (long)int.MaxValue);
    }

    public static int OfTimer(TimeSpan time, string name) => OfTimer((long)time.TotalMilliseconds, name);
}
