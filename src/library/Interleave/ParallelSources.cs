namespace Interleave;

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
