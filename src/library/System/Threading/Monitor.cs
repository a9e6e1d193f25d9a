namespace System.Threading;

/// <summary>The re-entrant lock and the waiting line that every object has. Threads that wait for the lock get it in any order.</summary>
public static class Monitor
{
    public static void Enter(object obj) => Take(NotNull(obj), -1);
    public static void Enter(object obj, ref bool lockTaken) => TryEnter(obj, -1, ref lockTaken);

    public static bool TryEnter(object obj) => Primitive.MonitorEnter(NotNull(obj), 0);
    public static bool TryEnter(object obj, [Delay] TimeSpan timeout) => TryEnter(obj, Waiting.Checked(timeout));
    public static bool TryEnter(object obj, [Delay] int millisecondsTimeout) => Take(NotNull(obj), Waiting.Checked(millisecondsTimeout, null));
    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);
    public static void TryEnter(object obj, [Delay] TimeSpan timeout, ref bool lockTaken) => TryEnter(obj, Waiting.Checked(timeout), ref lockTaken);

    public static void TryEnter(object obj, [Delay] int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken) throw new ArgumentException("Argument must be initialized to false", "lockTaken");
        lockTaken = TryEnter(obj, millisecondsTimeout);
    }

    public static void Exit(object obj) => Primitive.MonitorExit(Held(obj));
    public static bool IsEntered(object obj) => Primitive.MonitorIsHeld(NotNull(obj));

    public static bool Wait(object obj) => Wait(obj, -1);
    public static bool Wait(object obj, [Delay] TimeSpan timeout) => Wait(obj, Waiting.Checked(timeout));
    public static bool Wait(object obj, [Delay] TimeSpan timeout, bool exitContext) => Wait(obj, timeout);
    public static bool Wait(object obj, [Delay] int millisecondsTimeout, bool exitContext) => Wait(obj, millisecondsTimeout);

    public static bool Wait(object obj, [Delay] int millisecondsTimeout)
    {
        NotNull(obj);
        Waiting.Checked(millisecondsTimeout);
        Held(obj);
        Thread.NoteMonitorWait(true);
        int levels = Primitive.MonitorBeginWait(obj, millisecondsTimeout);
        bool wasPulsed = Primitive.MonitorEndWait(obj, levels);
        Thread.NoteMonitorWait(false);
        return wasPulsed;
    }

    public static void Pulse(object obj) => Primitive.MonitorPulse(Held(obj), false);
    public static void PulseAll(object obj) => Primitive.MonitorPulse(Held(obj), true);

    internal static bool Take(object gate, int milliseconds)
    {
        if (!Uses.Interrupt || milliseconds == 0) return Primitive.MonitorEnter(gate, milliseconds);
        if (Primitive.MonitorEnter(gate, 0)) return true;
        Thread.NoteMonitorWait(true);
        bool isTaken = Primitive.MonitorEnter(gate, milliseconds);
        Thread.NoteMonitorWait(false);
        return isTaken;
    }

    private static object NotNull(object obj)
    {
        if (obj == null) throw new ArgumentNullException();
        return obj;
    }

    private static object Held(object obj)
    {
        if (obj == null) throw new ArgumentNullException();
        if (!Primitive.MonitorIsHeld(obj)) throw new SynchronizationLockException();
        return obj;
    }
}
