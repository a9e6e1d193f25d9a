using System.Collections.Concurrent;

var serial = new ParallelOptions { MaxDegreeOfParallelism = 1 };
int sum = 0;
Console.WriteLine($"{Parallel.For(1, 3, i => Interlocked.Add(ref sum, i)).IsCompleted} {sum} {Parallel.For(5L, 2L, i => sum = -1).IsCompleted}");
Parallel.For(1, 3, () => 0, (i, state, local) => local + i, local => Interlocked.Add(ref sum, local));
Parallel.ForEach(new[] { 10, 20 }, n => Interlocked.Add(ref sum, n));
Parallel.Invoke(() => Interlocked.Increment(ref sum), () => Interlocked.Increment(ref sum));
Console.WriteLine(sum);

ParallelLoopResult broken = Parallel.For(0, 5, serial, (i, state) =>
{
    if (i == 2) state.Break();
    Console.WriteLine($"{i} {state.LowestBreakIteration} {state.ShouldExitCurrentIteration} {state.IsStopped} {state.IsExceptional}");
});
ParallelLoopResult stopped = Parallel.ForEach("abc".Select(c => c), serial, (c, state, index) =>
{
    if (index == 1) state.Stop();
    Console.WriteLine($"{c} {state.ShouldExitCurrentIteration}");
});
Console.WriteLine($"{broken.IsCompleted} {broken.LowestBreakIteration} {stopped.IsCompleted} {stopped.LowestBreakIteration == null}");
Parallel.ForEach(new List<string> { "x", "y" }, serial, () => "", (item, state, local) => local + item, Console.WriteLine);
Parallel.ForEach(Partitioner.Create(0, 5, 2), serial, range => Console.WriteLine(range));
Try(() => Parallel.For(0, 3, serial, i => throw new Exception("at " + i)));
Try(() => Parallel.Invoke(serial, () => throw new Exception("one"), () => Console.WriteLine("still runs")));
Try(() => Parallel.For(0, 1, (i, state) => { state.Stop(); state.Break(); }));
Try(() => serial.MaxDegreeOfParallelism = 0);
var source = new CancellationTokenSource();
Try(() => Parallel.For(0, 3, new ParallelOptions { MaxDegreeOfParallelism = 1, CancellationToken = source.Token }, i => { Console.WriteLine(i); source.Cancel(); }));

await Parallel.ForEachAsync(new[] { 100, 200 }, async (n, token) => { await Task.Yield(); Interlocked.Add(ref sum, n); });
await Parallel.ForAsync(0, 2, serial, (i, token) => { Console.WriteLine(sum + i); return default; });
await TryAsync(() => Parallel.ForEachAsync(new[] { 1, 2 }, serial, (n, token) => throw new InvalidOperationException("at " + n)));
await TryAsync(() => Parallel.ForEachAsync(new[] { 1 }, source.Token, (n, token) => default));

static void Try(Action action)
{
    try { action(); Console.WriteLine("no exception"); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} of {e.ParamName}"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

static async Task TryAsync(Func<Task> action)
{
    try { await action(); Console.WriteLine("no exception"); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} of {e.ParamName}"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}
