namespace Interleave;

/// <summary>The workers of one <see cref="Parallel"/> call. Each takes an iteration at a time, and with its first it starts another worker.</summary>
internal abstract class ParallelLoop
{
    // From this many iterations on, .NET may hand out several at once.
    private const int FewestForBatches = 6;

    private const int MostOnOwnThreads = 32;
    private const int MostToPickFrom = 16;

    /// <summary>An iteration with a thread to itself.</summary>
    private sealed class Iteration : PoolWork
    {
        [Unshared] public ParallelLoop loop;
        [Unshared] public Action<long, ParallelLoopState> body;
        [Unshared] public long index;
        public bool isDone;

        public override void Execute()
        {
            ExecutionContext.Switch(loop.flow);
            loop.RunOne(index, body);
            Primitive.NextCompletes(this);
            atomic (this) { isDone = true; }
        }
    }

    private readonly int mostWorkers;
    private readonly CancellationToken token;
    private readonly ExecutionContext flow = ExecutionContext.Flowing;
    private readonly bool runsAll;
    [Unshared] private Action<ParallelLoopState> work;
    [Unshared] private bool isInAnyOrder;
    [Unshared] private bool isAlone;
    [Unshared] private bool isCounted = true;
    [Unshared] private bool hasBatches;
    // Not in an atomic block, so that reading it costs no step in a loop that is never cut short.
    private volatile bool mayBeCutShort;
    private long next;
    private long end;
    private Chain<long> passedOver;
    private int started = 1;
    private int busy;
    private bool isOver;
    private bool isStopped;
    private long? lowestBreak;
    private Chain<Exception> failures;

    protected ParallelLoop(ParallelOptions parallelOptions, bool runsAll)
    {
        if (parallelOptions == null) throw new ArgumentNullException("parallelOptions");
        mostWorkers = parallelOptions.MaxDegreeOfParallelism;
        token = parallelOptions.CancellationToken;
        this.runsAll = runsAll;
    }

    public bool IsStopped
    {
        get { atomic (this) { return isStopped; } }
    }

    public bool IsExceptional
    {
        get { atomic (this) { return failures != null; } }
    }

    public long? LowestBreak
    {
        get { atomic (this) { return lowestBreak; } }
    }

    public bool ShouldExit(long iteration)
    {
        atomic (this)
        {
            return isStopped || (failures != null && !runsAll) || token.IsCancellationRequested || (lowestBreak.HasValue && lowestBreak.Value < iteration);
        }
    }

    public void Stop()
    {
        mayBeCutShort = true;
        atomic (this)
        {
            if (lowestBreak.HasValue) throw new InvalidOperationException("Stop was called after Break was called.");
            isStopped = true;
        }
    }

    public void Break(long iteration)
    {
        mayBeCutShort = true;
        atomic (this)
        {
            if (isStopped) throw new InvalidOperationException("Break was called after Stop was called.");
            if (!lowestBreak.HasValue || iteration < lowestBreak.Value) lowestBreak = iteration;
        }
    }

    /// <summary>Takes an iteration into the state. A worker is busy from its first until it leaves.</summary>
    private bool TryTake(ParallelLoopState state, bool isFirst)
    {
        atomic (this)
        {
            long limit = lowestBreak.HasValue ? Math.Min(end, lowestBreak.Value) : end;
            while (passedOver != null && passedOver.First >= limit) passedOver = passedOver.Rest;
            int passed = Chain.Count<long>(passedOver);
            long left = passed + Math.Max(0L, limit - next);
            if (isOver || left == 0 || ShouldExit(long.MinValue)) return false;
            int pick = isInAnyOrder && left > 1 ? Pick(left, passed, isFirst ? long.MinValue : state.iteration) : 0;
            if (pick < passed)
            {
                state.iteration = Chain.At<long>(passedOver, pick);
                passedOver = Chain.RemoveAt<long>(passedOver, pick);
            }
            else
            {
                for (; pick > passed; pick--) passedOver = new Chain<long>(next++, passedOver);
                state.iteration = next++;
            }
            if (!isFirst) return true;
            busy++;
            if (left > 1) StartWorker();
            return true;
        }
    }

    /// <summary>Among those that were passed over, highest first, and then the rest.</summary>
    private int Pick(long left, int passed, long previous)
    {
        if (left > MostToPickFrom)
        {
            Primitive.Assume("a long Parallel loop hands out its iterations nearly in order");
            return passed == 0 ? Primitive.Choose(2) : Primitive.Choose(2) * passed;
        }
        if (hasBatches || previous == long.MinValue) return Primitive.Choose(left);
        // With no batches, a worker of .NET's goes on upwards, and then round from the start.
        int pick = -1;
        for (Chain<long> link = passedOver; link != null && link.First > previous; link = link.Rest) pick++;
        return pick >= 0 ? pick : left > passed ? passed : passed - 1;
    }

    protected void StartWorker()
    {
        atomic (this)
        {
            if (isAlone || started == mostWorkers) return;
            if (mostWorkers > 0) started++;
            Pool.Queue(new ActionWork(Work, flow));
        }
    }

    private bool TryJoin()
    {
        atomic (this)
        {
            if (!isOver) busy++;
            return !isOver;
        }
    }

    private void Work()
    {
        ParallelLoopState state = new ParallelLoopState(this);
        if (!(isCounted ? TryTake(state, true) : TryJoin())) return;
        Exception failure = null;
        try { work(state); }
        catch (Exception e) { failure = e; }
        atomic (this)
        {
            if (failure != null) failures = Chain.Append<Exception>(failures, failure);
            busy--;
        }
    }

    protected void Fail(Exception failure)
    {
        mayBeCutShort = true;
        atomic (this) { failures = Chain.Append<Exception>(failures, failure); }
    }

    protected ParallelLoopResult RunPlain(long from, long to, Action<long, ParallelLoopState> body)
    {
        Prepare(from, to);
        bool showsSharing = mostWorkers > 0 || Uses.ThreadIdentity || Uses.BagOrder || Primitive.PoolLimit() != 0 || Thread.Self.context != null;
        if (!isAlone && !showsSharing && from < to && to - from <= MostOnOwnThreads) return RunApart(from, to, body);
        return RunWorkers(false, (ParallelLoopState state) =>
        {
            do
            {
                try { body(state.iteration, state); }
                catch (Exception e) { Fail(e); }
            }
            while (TryTake(state, false));
        });
    }

    /// <summary>Where the program can't tell which iterations share a thread, none need.</summary>
    private ParallelLoopResult RunApart(long from, long to, Action<long, ParallelLoopState> body)
    {
        Chain<Iteration> others = null;
        for (long index = from + 1; index < to; index++) others = new Chain<Iteration>(new Iteration { loop = this, body = body, index = index }, others);
        atomic (this)
        {
            for (Chain<Iteration> link = Chain.Reverse<Iteration>(others); link != null; link = link.Rest) Pool.Queue(link.First);
        }
        RunOne(from, body);
        atomic (this)
        {
            if (!Uses.Interrupt) Primitive.OnlyWaits();
            for (; others != null; others = others.Rest)
            {
                atomic (others.First)
                {
                    if (!others.First.isDone) WaitForOthers();
                }
            }
            return Conclude();
        }
    }

    private void RunOne(long index, Action<long, ParallelLoopState> body)
    {
        if ((mayBeCutShort || token.CanBeCanceled) && ShouldExit(index)) return;
        ParallelLoopState state = new ParallelLoopState(this);
        state.iteration = index;
        try { body(index, state); }
        catch (Exception e) { Fail(e); }
    }

    protected ParallelLoopResult RunWithLocals<TLocal>(long from, long to, Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally)
    {
        if (localInit == null) throw new ArgumentNullException("localInit");
        if (localFinally == null) throw new ArgumentNullException("localFinally");
        Prepare(from, to);
        return RunWorkers(true, (ParallelLoopState state) =>
        {
            TLocal local = localInit();
            try
            {
                do { local = body(state.iteration, state, local); }
                while (TryTake(state, false));
            }
            catch (Exception e) { Fail(e); }
            localFinally(local);
        });
    }

    /// <summary>For workers that find their own iterations.</summary>
    protected ParallelLoopResult RunInTurns(Action<ParallelLoopState> work)
    {
        isCounted = false;
        Prepare(0, long.MaxValue);
        return RunWorkers(false, work);
    }

    private void Prepare(long from, long to)
    {
        token.ThrowIfCancellationRequested();
        next = from;
        end = to;
        hasBatches = to - from >= FewestForBatches;
        isAlone = !runsAll && mostWorkers != 1 && hasBatches && Primitive.Choose(2) == 1;
        if (isAlone) Primitive.Remark("all iterations run on the calling thread");
    }

    private ParallelLoopResult RunWorkers(bool hasLocals, Action<ParallelLoopState> work)
    {
        this.work = work;
        // With a worker for each iteration, every order is some schedule already.
        isInAnyOrder = mostWorkers != 1 && !isAlone && (mostWorkers > 1 || hasLocals || Uses.ThreadIdentity || Primitive.PoolLimit() != 0);
        Work();
        atomic (this)
        {
            if (busy > 0) WaitForOthers();
            isOver = true;
            return Conclude();
        }
    }

    private static void WaitForOthers() => Waiting.TimeOut(-1, "the other iterations of a Parallel call", null);

    private ParallelLoopResult Conclude()
    {
        bool onlyCanceled = token.IsCancellationRequested;
        for (Chain<Exception> link = failures; link != null; link = link.Rest)
            onlyCanceled &= link.First is OperationCanceledException stop && stop.CancellationToken == token;
        if (onlyCanceled) throw new OperationCanceledException(token);
        if (failures != null) throw Task.Gather(failures);
        return new ParallelLoopResult(!isStopped && !lowestBreak.HasValue, lowestBreak);
    }
}
