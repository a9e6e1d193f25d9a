var fired = new SemaphoreSlim(0);
var timer = new Timer(state =>
{
    Console.WriteLine($"{state} {Thread.CurrentThread.IsThreadPoolThread}");
    fired.Release();
}, "tick", Timeout.Infinite, Timeout.Infinite);
bool changed = timer.Change(1, Timeout.Infinite);
fired.Wait();
timer.Change(TimeSpan.Zero, Timeout.InfiniteTimeSpan);
fired.Wait();
Try(() => timer.Change(-2, 0));
var idle = new ManualResetEvent(false);
Console.WriteLine($"{changed} {timer.Dispose(idle)} {idle.WaitOne()} {timer.Change(1, 1)}");
await new Timer(_ => { }).DisposeAsync();

var periodic = new PeriodicTimer(TimeSpan.FromMilliseconds(1));
Console.WriteLine($"{await periodic.WaitForNextTickAsync()} {await periodic.WaitForNextTickAsync()} {periodic.Period.TotalMilliseconds}");
await TryAsync(async () => await periodic.WaitForNextTickAsync(new CancellationToken(true)));
periodic.Dispose();
Console.WriteLine(await periodic.WaitForNextTickAsync());
Try(() => new PeriodicTimer(TimeSpan.Zero));

using var timed = new CancellationTokenSource(TimeSpan.FromMilliseconds(1));
await TryAsync(() => Task.Delay(Timeout.Infinite, timed.Token));
Console.WriteLine($"{timed.TryReset()} {new CancellationTokenSource(0).IsCancellationRequested} {Task.Delay(0).Status} {Task.Delay(5, timed.Token).Status}");
Try(() => Task.Delay(-2));

var source = new CancellationTokenSource();
var registration = source.Token.Register(() => Console.WriteLine("never"));
Console.WriteLine($"{registration.Token == source.Token} {registration.Unregister()} {registration.Unregister()}");
await registration.DisposeAsync();
source.Token.Register(() => Console.WriteLine("reset away"));
Console.WriteLine(source.TryReset());
source.Token.Register((state, token) => Console.WriteLine($"{state} {token.IsCancellationRequested}"), "with token");
source.Token.UnsafeRegister(state => Console.WriteLine(state), "unsafe");
await source.CancelAsync();

source = new CancellationTokenSource();
source.Token.Register(() => Console.WriteLine("skipped"));
source.Token.Register(() => throw new InvalidOperationException("first"));
Try(() => source.Cancel(throwOnFirstException: true));
source.Dispose();
Try(() => _ = source.Token);
Try(() => source.CancelAfter(1));

source = new CancellationTokenSource();
source.CancelAfter(1);
Console.WriteLine(source.Token.WaitHandle.WaitOne());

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
