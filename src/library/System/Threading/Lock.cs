namespace System.Threading;

/// <summary>A re-entrant lock. As in .NET, it is not the monitor that <c>lock ((object)it)</c> takes.</summary>
public sealed class Lock
{
    private readonly object gate = new object();

    public bool IsHeldByCurrentThread => Primitive.MonitorIsHeld(gate);

    public void Enter() => Monitor.Take(gate, -1);
    public bool TryEnter() => Primitive.MonitorEnter(gate, 0);
    public bool TryEnter([Delay] int millisecondsTimeout) => Monitor.Take(gate, Waiting.Checked(millisecondsTimeout));
    public bool TryEnter([Delay] TimeSpan timeout) => Monitor.Take(gate, Waiting.Checked(timeout));

    public void Exit()
    {
        if (!Primitive.MonitorIsHeld(gate)) throw new SynchronizationLockException("The calling thread does not hold the lock.");
        Primitive.MonitorExit(gate);
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    public struct Scope : IDisposable
    {
        private Lock held;

        internal Scope(Lock held) { this.held = held; }

        public void Dispose()
        {
            Lock leaving = held;
            held = null;
            if (leaving != null) leaving.Exit();
        }
    }
}
