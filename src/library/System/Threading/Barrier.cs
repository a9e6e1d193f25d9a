namespace System.Threading;

/// <summary>Holds threads until all its participants have arrived. The last to arrive runs the post-phase action.</summary>
public class Barrier : IDisposable
{
    private const int MostParticipants = 32767;

    // A waiter knows its phase by this object. A number would make each round of a loop a new state.
    private sealed class Phase
    {
        public bool isOver;
        public Exception failure;
    }

    private readonly Action<Barrier> postPhaseAction;
    private Phase phase = new Phase();
    private long phaseNumber;
    private int participants;
    private int arrived;
    private Thread finisher;
    private bool isDisposed;

    public Barrier(int participantCount) : this(participantCount, null) { }

    public Barrier(int participantCount, Action<Barrier> postPhaseAction)
    {
        if (participantCount < 0 || participantCount > MostParticipants) throw new ArgumentOutOfRangeException("participantCount");
        participants = participantCount;
        this.postPhaseAction = postPhaseAction;
    }

    public int ParticipantCount
    {
        get { atomic (this) { return participants; } }
    }

    public int ParticipantsRemaining
    {
        get { atomic (this) { return participants - arrived; } }
    }

    public long CurrentPhaseNumber
    {
        get
        {
            UsesBarrierPhase.Note();
            atomic (this) { return phaseNumber; }
        }
    }

    private void CheckUsable()
    {
        if (isDisposed) throw new ObjectDisposedException("System.Threading.Barrier");
        CheckNotInAction();
    }

    private void CheckNotInAction()
    {
        if (finisher == Thread.Self) throw new InvalidOperationException("This method may not be called from within the postPhaseAction.");
    }

    public long AddParticipant() => AddParticipants(1);

    public long AddParticipants(int participantCount)
    {
        UsesBarrierPhase.Note();
        if (participantCount < 1) throw new ArgumentOutOfRangeException("participantCount");
        atomic (this)
        {
            CheckUsable();
            if (participantCount > MostParticipants - participants) throw new ArgumentOutOfRangeException("participantCount");
            if (finisher != null) Waiting.TimeOut(-1, "the post-phase action of {0}", this);
            participants += participantCount;
            return phaseNumber;
        }
    }

    public void RemoveParticipant() => RemoveParticipants(1);

    public void RemoveParticipants(int participantCount)
    {
        if (participantCount < 1) throw new ArgumentOutOfRangeException("participantCount");
        atomic (this)
        {
            CheckUsable();
            if (participantCount > participants)
                throw new ArgumentOutOfRangeException("participantCount", "The participantCount argument must be less than or equal the number of participants.");
            if (participants - participantCount < arrived)
                throw new InvalidOperationException(
                    "The participantCount argument is greater than the number of participants that haven't yet arrived at the barrier in this phase.");
            participants -= participantCount;
            if (participants == 0 || arrived != participants || !BeginToFinish()) return;
        }
        RunPostPhaseAction();
    }

    public void SignalAndWait() => SignalAndWait(-1, default(CancellationToken));
    public void SignalAndWait(CancellationToken cancellationToken) => SignalAndWait(-1, cancellationToken);
    public bool SignalAndWait([Delay] int millisecondsTimeout) => SignalAndWait(millisecondsTimeout, default(CancellationToken));
    public bool SignalAndWait([Delay] TimeSpan timeout) => SignalAndWait(Waiting.Checked(timeout), default(CancellationToken));
    public bool SignalAndWait([Delay] TimeSpan timeout, CancellationToken cancellationToken) => SignalAndWait(Waiting.Checked(timeout), cancellationToken);

    public bool SignalAndWait([Delay] int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Waiting.Checked(millisecondsTimeout);
        cancellationToken.ThrowIfCancellationRequested();
        Phase mine = null;
        atomic (this)
        {
            CheckUsable();
            if (participants == 0) throw new InvalidOperationException("The barrier has no registered participants.");
            if (finisher != null)
                throw new InvalidOperationException("The number of threads using the barrier exceeded the total number of registered participants.");
            if (++arrived < participants) mine = phase;
            else if (!BeginToFinish()) return true;
        }
        if (mine != null) return AwaitEnd(mine, millisecondsTimeout, cancellationToken);
        RunPostPhaseAction();
        return true;
    }

    private bool AwaitEnd(Phase mine, int milliseconds, CancellationToken token)
    {
        atomic (this)
        {
            if (mine.isOver)
            {
                if (mine.failure != null) throw new BarrierPostPhaseException(mine.failure);
                return true;
            }
            if (finisher != null) Waiting.TimeOut(-1, "the post-phase action of {0}", this);
            arrived--;
            Waiting.TimeOut(milliseconds, token, "the other participants of {0}", this);
            return false;
        }
    }

    /// <summary>Says whether there is an action to run first.</summary>
    private bool BeginToFinish()
    {
        arrived = 0;
        if (postPhaseAction == null) EndPhase(null);
        else finisher = Thread.Self;
        return postPhaseAction != null;
    }

    private void RunPostPhaseAction()
    {
        Exception failure = null;
        try { postPhaseAction(this); }
        catch (Exception e) { failure = e; }
        atomic (this) { EndPhase(failure); }
        if (failure != null) throw new BarrierPostPhaseException(failure);
    }

    private void EndPhase(Exception failure)
    {
        finisher = null;
        phase.isOver = true;
        phase.failure = failure;
        phase = new Phase();
        if (Uses.BarrierPhase) phaseNumber++;
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        atomic (this)
        {
            CheckNotInAction();
            isDisposed = true;
        }
    }
}
