using System.Collections.Concurrent;

namespace System.Threading.Tasks;

/// <summary>Runs iterations on the caller and on pool threads. Once one throws, those that have not begun are skipped.</summary>
/// <remarks>Harsher than .NET: there may be a thread for each iteration, and any iterations may share one.</remarks>
public static class Parallel
{
    public static void Invoke(params Action[] actions) => Invoke(new ParallelOptions(), actions);

    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions)
    {
        Chain<Action> listed = Chain.Of<Action>(TaskStarts.Given<Action[]>(actions, "actions"));
        if (Chain.Contains<Action>(listed, null)) throw new ArgumentException("One of the actions was null.");
        new RangeLoop(0, Chain.Count<Action>(listed), parallelOptions, true).Run((long i, ParallelLoopState state) => Chain.At<Action>(listed, (int)i)());
    }

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions,
        Action<int> body) =>
        Range(fromInclusive, toExclusive, parallelOptions, body).Run((long i, ParallelLoopState state) => body((int)i));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions,
        Action<int, ParallelLoopState> body) =>
        Range(fromInclusive, toExclusive, parallelOptions, body).Run((long i, ParallelLoopState state) => body((int)i, state));

    public static ParallelLoopResult For<TLocal>(int fromInclusive, int toExclusive,
        Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For<TLocal>(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(int fromInclusive, int toExclusive, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Range(fromInclusive, toExclusive, parallelOptions, body)
            .Run<TLocal>(localInit, (long i, ParallelLoopState state, TLocal local) => body((int)i, state, local), localFinally);

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, ParallelOptions parallelOptions,
        Action<long> body) =>
        Range(fromInclusive, toExclusive, parallelOptions, body).Run((long i, ParallelLoopState state) => body(i));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, ParallelOptions parallelOptions,
        Action<long, ParallelLoopState> body) =>
        Range(fromInclusive, toExclusive, parallelOptions, body).Run((long i, ParallelLoopState state) => body(i, state));

    public static ParallelLoopResult For<TLocal>(long fromInclusive, long toExclusive,
        Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For<TLocal>(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(long fromInclusive, long toExclusive, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Range(fromInclusive, toExclusive, parallelOptions, body)
            .Run<TLocal>(localInit, (long i, ParallelLoopState state, TLocal local) => body(i, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        ForEach<TSource>(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource> body) =>
        Each<TSource>(source, parallelOptions, body).Run((TSource item, long i, ParallelLoopState state) => body(item));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach<TSource>(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState> body) =>
        Each<TSource>(source, parallelOptions, body).Run((TSource item, long i, ParallelLoopState state) => body(item, state));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach<TSource>(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState, long> body) =>
        Each<TSource>(source, parallelOptions, body).Run((TSource item, long i, ParallelLoopState state) => body(item, state, i));

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach<TSource, TLocal>(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Each<TSource>(source, parallelOptions, body)
            .Run<TLocal>(localInit, (TSource item, long i, ParallelLoopState state, TLocal local) => body(item, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach<TSource, TLocal>(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Each<TSource>(source, parallelOptions, body)
            .Run<TLocal>(localInit, (TSource item, long i, ParallelLoopState state, TLocal local) => body(item, state, i, local), localFinally);

    public static ParallelLoopResult ForEach<TSource>(OrderablePartitioner<TSource> source, Action<TSource> body) =>
        ForEach<TSource>(Chain.ToArray<TSource>(source.pieces), body);

    public static ParallelLoopResult ForEach<TSource>(OrderablePartitioner<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        ForEach<TSource>(Chain.ToArray<TSource>(source.pieces), parallelOptions, body);

    public static ParallelLoopResult ForEach<TSource>(OrderablePartitioner<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach<TSource>(Chain.ToArray<TSource>(source.pieces), body);

    public static ParallelLoopResult ForEach<TSource>(OrderablePartitioner<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
        ForEach<TSource>(Chain.ToArray<TSource>(source.pieces), parallelOptions, body);

    public static ParallelLoopResult ForEach<TSource, TLocal>(OrderablePartitioner<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach<TSource, TLocal>(Chain.ToArray<TSource>(source.pieces), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(OrderablePartitioner<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach<TSource, TLocal>(Chain.ToArray<TSource>(source.pieces), parallelOptions, localInit, body, localFinally);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync<TSource>(source, new ParallelOptions(), body);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, CancellationToken cancellationToken, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync<TSource>(source, new ParallelOptions { CancellationToken = cancellationToken }, body);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TSource, CancellationToken, ValueTask> body) =>
        new AsyncLoop<TSource>(AsyncLoop<TSource>.Over(source), parallelOptions, body).Start();

    public static Task ForEachAsync<TSource>(IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync<TSource>(source, new ParallelOptions(), body);

    public static Task ForEachAsync<TSource>(IAsyncEnumerable<TSource> source, CancellationToken cancellationToken, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync<TSource>(source, new ParallelOptions { CancellationToken = cancellationToken }, body);

    public static Task ForEachAsync<TSource>(IAsyncEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TSource, CancellationToken, ValueTask> body) =>
        new AsyncLoop<TSource>(source, parallelOptions, body).Start();

    public static Task ForAsync(int fromInclusive, int toExclusive, Func<int, CancellationToken, ValueTask> body) =>
        ForAsync(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static Task ForAsync(int fromInclusive, int toExclusive, CancellationToken cancellationToken, Func<int, CancellationToken, ValueTask> body) =>
        ForAsync(fromInclusive, toExclusive, new ParallelOptions { CancellationToken = cancellationToken }, body);

    public static Task ForAsync(int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Func<int, CancellationToken, ValueTask> body) =>
        ForEachAsync<int>(Enumerable.Range(fromInclusive, Math.Max(0, toExclusive - fromInclusive)), parallelOptions, body);

    private static RangeLoop Range(long from, long to, ParallelOptions options, object body)
    {
        if (body == null) throw new ArgumentNullException("body");
        return new RangeLoop(from, to, options, false);
    }

    private static EachLoop<TSource> Each<TSource>(IEnumerable<TSource> source, ParallelOptions options, object body)
    {
        if (source == null) throw new ArgumentNullException("source");
        if (body == null) throw new ArgumentNullException("body");
        return new EachLoop<TSource>(source, options);
    }
}

public class ParallelOptions
{
    private int maxDegreeOfParallelism = -1;

    public CancellationToken CancellationToken { get; set; }

    public int MaxDegreeOfParallelism
    {
        get => maxDegreeOfParallelism;
        set
        {
            if (value == 0 || value < -1) throw new ArgumentOutOfRangeException("MaxDegreeOfParallelism");
            maxDegreeOfParallelism = value;
        }
    }
}

public struct ParallelLoopResult
{
    internal ParallelLoopResult(bool isCompleted, long? lowestBreakIteration)
    {
        IsCompleted = isCompleted;
        LowestBreakIteration = lowestBreakIteration;
    }

    public bool IsCompleted { get; }
    public long? LowestBreakIteration { get; }
}

[Unshared]
public class ParallelLoopState
{
    private readonly ParallelLoop loop;
    internal long iteration;

    internal ParallelLoopState(ParallelLoop loop) { this.loop = loop; }

    public bool IsStopped => loop.IsStopped;
    public bool IsExceptional => loop.IsExceptional;
    public long? LowestBreakIteration => loop.LowestBreak;
    public bool ShouldExitCurrentIteration => loop.ShouldExit(iteration);

    public void Stop() => loop.Stop();
    public void Break() => loop.Break(iteration);
}
