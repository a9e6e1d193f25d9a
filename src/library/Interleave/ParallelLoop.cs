namespace Interleave;

/// <summary>The workers of one <see cref="Parallel"/> call. Each takes an iteration at a time, and with its first it starts another worker.</summary>
internal abstract class ParallelLoop
{
    // From this many iterations on, .NET may hand out several at once.
    private const int FewestForBatches = 6;

    private readonly int mostWorkers;
    private readonly CancellationToken token;
    private readonly ExecutionContext flow = ExecutionContext.Flowing;
    private readonly bool runsAll;
    [Unshared] private Action<ParallelLoopState> work;
    [Unshared] private bool isInAnyOrder;
    [Unshared] private bool isAlone;
    [Unshared] private bool isCounted = true;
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
        atomic (this)
        {
            if (lowestBreak.HasValue) throw new InvalidOperationException("Stop was called after Break was called.");
            isStopped = true;
        }
    }

    public void Break(long iteration)
    {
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
            int pick = isInAnyOrder && left > 1 ? Primitive.Choose(left) : 0;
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
        atomic (this) { failures = Chain.Append<Exception>(failures, failure); }
    }

    protected ParallelLoopResult RunPlain(long from, long to, Action<long, ParallelLoopState> body) =>
        RunWorkers(from, to, false, (ParallelLoopState state) =>
        {
            do
            {
                try { body(state.iteration, state); }
                catch (Exception e) { Fail(e); }
            }
            while (TryTake(state, false));
        });

    protected ParallelLoopResult RunWithLocals<TLocal>(long from, long to, Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally)
    {
        if (localInit == null) throw new ArgumentNullException("localInit");
        if (localFinally == null) throw new ArgumentNullException("localFinally");
        return RunWorkers(from, to, true, (ParallelLoopState state) =>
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
        return RunWorkers(0, long.MaxValue, false, work);
    }

    private ParallelLoopResult RunWorkers(long from, long to, bool hasLocals, Action<ParallelLoopState> work)
    {
        token.ThrowIfCancellationRequested();
        this.work = work;
        next = from;
        end = to;
        // With a worker for each iteration, every order is some schedule already.
        isInAnyOrder = mostWorkers != 1 && (mostWorkers > 1 || hasLocals || Uses.ThreadIdentity || Primitive.PoolLimit() != 0);
        isAlone = !runsAll && mostWorkers != 1 && to - from >= FewestForBatches && Primitive.Choose(2) == 1;
        if (isAlone) Primitive.Remark("all iterations run on the calling thread");
        Work();
        atomic (this)
        {
            if (busy > 0) Waiting.TimeOut(-1, "the other iterations of a Parallel call", null);
            isOver = true;
            bool onlyCanceled = token.IsCancellationRequested;
            for (Chain<Exception> link = failures; link != null; link = link.Rest)
                onlyCanceled &= link.First is OperationCanceledException stop && stop.CancellationToken == token;
            if (onlyCanceled) throw new OperationCanceledException(token);
            if (failures != null) throw Task.Gather(failures);
            return new ParallelLoopResult(!isStopped && !lowestBreak.HasValue, lowestBreak);
        }
    }
}

internal sealed class RangeLoop : ParallelLoop
{
    private readonly long from;
    private readonly long to;

    public RangeLoop(long from, long to, ParallelOptions options, bool runsAll) : base(options, runsAll)
    {
        this.from = from;
        this.to = to;
    }

    public ParallelLoopResult Run(Action<long, ParallelLoopState> body) => RunPlain(from, to, body);

    public ParallelLoopResult Run<TLocal>(Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        RunWithLocals<TLocal>(from, to, localInit, body, localFinally);
}

/// <summary>As in .NET, an array or a list is indexed, and anything else is enumerated by the workers in turn.</summary>
internal sealed class EachLoop<T> : ParallelLoop
{
    private readonly IEnumerable<T> source;
    private readonly IList<T> list;
    private readonly object gate = new object();
    // Used under the gate.
    [Unshared] private IEnumerator<T> items;
    [Unshared] private long position;
    [Unshared] private bool isExhausted;

    public EachLoop(IEnumerable<T> source, ParallelOptions options) : base(options, false)
    {
        this.source = source;
        list = source as IList<T>;
    }

    public ParallelLoopResult Run(Action<T, long, ParallelLoopState> body)
    {
        if (list != null) return RunPlain(0, list.Count, (long i, ParallelLoopState state) => body(list[(int)i], i, state));
        return Enumerate<bool>(() => false, (T item, long i, ParallelLoopState state, bool none) =>
        {
            body(item, i, state);
            return false;
        }, (bool none) => { });
    }

    public ParallelLoopResult Run<TLocal>(Func<TLocal> localInit, Func<T, long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        if (list == null) return Enumerate<TLocal>(localInit, body, localFinally);
        return RunWithLocals<TLocal>(0, list.Count, localInit, (long i, ParallelLoopState state, TLocal local) => body(list[(int)i], i, state, local), localFinally);
    }

    private ParallelLoopResult Enumerate<TLocal>(Func<TLocal> localInit, Func<T, long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        items = source.GetEnumerator();
        try
        {
            return RunInTurns((ParallelLoopState state) =>
            {
                T item;
                if (!TryNext(state, true, out item)) return;
                TLocal local = localInit();
                try
                {
                    do { local = body(item, state.iteration, state, local); }
                    while (TryNext(state, false, out item));
                }
                catch (Exception e) { Fail(e); }
                localFinally(local);
            });
        }
        finally { items.Dispose(); }
    }

    private bool TryNext(ParallelLoopState state, bool isFirst, out T item)
    {
        item = default(T);
        lock (gate)
        {
            if (isExhausted || ShouldExit(position)) return false;
            isExhausted = true;
            if (!items.MoveNext()) return false;
            isExhausted = false;
            item = items.Current;
            state.iteration = position++;
            if (isFirst) StartWorker();
            return true;
        }
    }
}
