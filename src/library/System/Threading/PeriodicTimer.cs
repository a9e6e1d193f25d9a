namespace System.Threading;

/// <summary>Ticks for one consumer to await. Harsher than .NET: a tick may come at any moment, also before the wait for it.</summary>
public sealed class PeriodicTimer : IDisposable
{
    private TimeSpan period;
    private bool isDisposed;
    private Task<bool> waiting;

    public PeriodicTimer([Delay] TimeSpan period) { this.period = Checked(period, "period"); }

    private static TimeSpan Checked(TimeSpan period, string name)
    {
        if (Waiting.OfTimer(period, name) == 0) throw new ArgumentOutOfRangeException(name);
        return period;
    }

    public TimeSpan Period
    {
        get { atomic (this) { return period; } }
        set
        {
            atomic (this)
            {
                if (isDisposed) throw new ObjectDisposedException("System.Threading.PeriodicTimer");
                period = Checked(value, "value");
            }
        }
    }

    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        atomic (this)
        {
            if (waiting != null && !waiting.IsDone) throw new InvalidOperationException();
            if (cancellationToken.IsCancellationRequested) return ValueTask.FromCanceled<bool>(cancellationToken);
            if (isDisposed) return new ValueTask<bool>(false);
            Task<bool> tick = new SingleUseTask<bool>();
            tick.source = "the tick of a PeriodicTimer";
            tick.TryCancelOn(cancellationToken, Completion.Inline);
            waiting = tick;
            Pool.StartWaiter(() => AwaitTick(tick), "timer");
            return new ValueTask<bool>(tick);
        }
    }

    private void AwaitTick(Task<bool> tick)
    {
        Chain<Continuation> due = null;
        atomic (this)
        {
            if (Waiting.IsMoot(tick.IsDone)) return;
            waiting = null;
            await (Primitive.TimesOut(Waiting.OfTimer(period, "period")));
            tick.TrySettle(true, Completion.LastOfWork, ref due);
        }
        Continuation.RunAll(due);
    }

    public void Dispose()
    {
        Chain<Continuation> due = null;
        atomic (this)
        {
            isDisposed = true;
            if (waiting != null) waiting.TrySettle(false, Completion.Inline, ref due);
        }
        Continuation.RunAll(due);
    }
}
