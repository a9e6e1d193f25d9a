// Which exception a wait throws depends on whether its token was cancelled before it or during it.
using System.Threading.Channels;

async Task Show(string name, Func<CancellationToken, Task> wait)
{
    var source = new CancellationTokenSource();
    Task during = wait(source.Token);
    source.Cancel();
    foreach (Task task in new[] { during, wait(source.Token) })
    {
        try { await task; }
        catch (OperationCanceledException e) { name += $" {e.GetType().Name} {e.CancellationToken == source.Token}"; }
    }
    Console.WriteLine(name);
}

await Show("delay", token => Task.Delay(Timeout.Infinite, token));
await Show("task", token => new TaskCompletionSource().Task.WaitAsync(token));
await Show("semaphore", token => new SemaphoreSlim(0).WaitAsync(token));
await Show("timer", async token => await new PeriodicTimer(Timeout.InfiniteTimeSpan).WaitForNextTickAsync(token));
await Show("read", async token => await Channel.CreateUnbounded<int>().Reader.ReadAsync(token));
await Show("read as a task", token => Channel.CreateBounded<int>(1).Reader.ReadAsync(token).AsTask());
await Show("write", async token => await Channel.CreateBounded<int>(0).Writer.WriteAsync(1, token));
await Show("read all", async token => { await foreach (int n in Channel.CreateUnbounded<int>().Reader.ReadAllAsync(token)) { } });
