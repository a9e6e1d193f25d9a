namespace Interleave;

/// <summary><c>Parallel.ForEachAsync</c>. Workers take items in turn, and the first exception cancels the token that the others have.</summary>
/// <remarks>Harsher than .NET: with no limit given, there may be more workers than processors, or only one.</remarks>
internal sealed class AsyncLoop<T>
{
    private readonly IAsyncEnumerable<T> source;
    private readonly Func<T, CancellationToken, ValueTask> body;
    private readonly CancellationToken outerToken;
    private readonly ExecutionContext flow = ExecutionContext.Flowing;
    private readonly SemaphoreSlim turn = new SemaphoreSlim(1);
    private readonly Task promise = new Task();
    [Unshared] private CancellationTokenSource stop;
    [Unshared] private IAsyncEnumerator<T> items;
    private int unstarted;
    private int workers;
    private Chain<Exception> failures;

    public AsyncLoop(IAsyncEnumerable<T> source, ParallelOptions parallelOptions, Func<T, CancellationToken, ValueTask> body)
    {
        this.source = TaskStarts.Given<IAsyncEnumerable<T>>(source, "source");
        this.body = TaskStarts.Given<Func<T, CancellationToken, ValueTask>>(body, "body");
        outerToken = TaskStarts.Given<ParallelOptions>(parallelOptions, "parallelOptions").CancellationToken;
        unstarted = parallelOptions.MaxDegreeOfParallelism;
        if (unstarted < 0 && Primitive.Choose(2) == 1) unstarted = 1;
    }

    public static IAsyncEnumerable<T> Over(IEnumerable<T> source) => source == null ? null : Adapt(source);

    private static async IAsyncEnumerable<T> Adapt(IEnumerable<T> source)
    {
        foreach (T item in source) yield return item;
    }

    public Task Start()
    {
        if (outerToken.IsCancellationRequested) return Task.FromCanceled(outerToken);
        stop = CancellationTokenSource.CreateLinkedTokenSource(outerToken);
        items = source.GetAsyncEnumerator(new CancellationToken(stop));
        promise.source = "the iterations of a Parallel call";
        StartWorker();
        return promise;
    }

    private void StartWorker()
    {
        atomic (this)
        {
            if (unstarted == 0) return;
            if (unstarted > 0) unstarted--;
            workers++;
            Pool.Queue(new ActionWork(Work, flow));
        }
    }

    private async void Work()
    {
        Exception failure = null;
        try
        {
            for (bool isFirst = true; !stop.IsCancellationRequested; isFirst = false)
            {
                T item;
                await turn.WaitAsync();
                try
                {
                    if (!await items.MoveNextAsync()) break;
                    item = items.Current;
                }
                finally { turn.Release(); }
                if (isFirst) StartWorker();
                await body(item, new CancellationToken(stop));
            }
        }
        catch (Exception e) { failure = e; }
        if (failure != null)
        {
            Record(failure);
            try { stop.Cancel(); }
            catch (AggregateException e) { Record(e); }
        }
        if (!Leave()) return;
        stop.Dispose();
        try { await items.DisposeAsync(); }
        catch (Exception e) { Record(e); }
        Conclude();
    }

    private void Record(Exception failure)
    {
        atomic (this) { failures = Chain.Append<Exception>(failures, failure); }
    }

    private bool Leave()
    {
        atomic (this) { return --workers == 0; }
    }

    private void Conclude()
    {
        Chain<Exception> all;
        atomic (this) { all = failures; }
        if (outerToken.IsCancellationRequested) promise.TryCancel(outerToken, null, Completion.Inline);
        else if (all == null) promise.TrySucceed(Completion.Inline);
        else promise.TryFail(all, Completion.Inline);
    }
}
