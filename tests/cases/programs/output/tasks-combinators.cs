var canceled = new CancellationToken(true);
Task<int> one = Task.FromResult(1), failed = Task.FromException<int>(new InvalidOperationException("bad")), never = new TaskCompletionSource<int>().Task;

Console.WriteLine(await one.ContinueWith(t => t.Result + 1));
Console.WriteLine(await one.ContinueWith((t, state) => $"{t.Result}{state}", "s", TaskScheduler.Default));
await failed.ContinueWith(t => Console.WriteLine(t.Exception.InnerException.Message), TaskContinuationOptions.OnlyOnFaulted);
await TryAsync(() => failed.ContinueWith(t => { }, TaskContinuationOptions.OnlyOnRanToCompletion));
Console.WriteLine($"{never.ContinueWith(t => { }, canceled).Status} {never.ContinueWith(t => { }, canceled, TaskContinuationOptions.LazyCancellation, TaskScheduler.Default).Status}");
var gate = new TaskCompletionSource();
gate.Task.ContinueWith(_ => Console.WriteLine("inside SetResult"), TaskContinuationOptions.ExecuteSynchronously);
gate.SetResult();
Console.WriteLine("after SetResult");

Console.WriteLine(string.Join(",", await Task.WhenAll(new List<Task<int>> { Task.Run(() => 2), one })));
Console.WriteLine($"{Task.WhenAll().IsCompleted} {Task.WhenAll(one, Task.FromCanceled(canceled)).Status} {Task.WhenAll(Task.FromCanceled(canceled), failed).Status}");
TaskCompletionSource<int> early = new(), late = new();
Task plain = Task.WhenAll(new Task[] { late.Task, early.Task }), typed = Task.WhenAll(late.Task, early.Task);
early.SetException(new Exception("early"));
late.SetException(new Exception("late"));
Console.WriteLine($"{plain.Exception.Message} / {typed.Exception.Message}");
Console.WriteLine($"{await Task.WhenAny(never, failed, one) == failed} {Task.WaitAny(never, one)} {Task.WaitAny([never], 1)} {Task.WaitAll([one, never], TimeSpan.FromMilliseconds(1))}");
Try(() => Task.WhenAny());
Try(() => Task.WaitAll(one, null));
Try(() => Task.WaitAll(failed, Task.FromCanceled(canceled)));
Try(() => Task.WaitAll([one], canceled));
await foreach (Task<int> ended in Task.WhenEach(one, failed)) Console.WriteLine(ended.Status);
Console.WriteLine(await Task.Factory.ContinueWhenAll([one, one], tasks => tasks.Length));
Console.WriteLine(await Task.Factory.ContinueWhenAny([never, one], task => task.Result));

Console.WriteLine(await one.WaitAsync(canceled));
await TryAsync(() => never.WaitAsync(canceled));
await TryAsync(() => never.WaitAsync(TimeSpan.FromMilliseconds(1)));
await TryAsync(() => never.WaitAsync(TimeSpan.Zero));
var slow = new TaskCompletionSource<int>();
Task<int> limited = slow.Task.WaitAsync(new CancellationTokenSource().Token);
slow.SetResult(9);
Console.WriteLine(await limited);

async ValueTask<int> Twice(int n)
{
    if (n > 1) await Task.Yield();
    return 2 * n;
}
ValueTask<int> ready = Twice(1);
Console.WriteLine($"{ready.IsCompletedSuccessfully} {ready.Result} {ready} {await Twice(2).ConfigureAwait(false)} {await Twice(3).AsTask()} {ValueTask.FromResult(2) == new ValueTask<int>(2)}");
Console.WriteLine($"{ValueTask.CompletedTask.IsCompleted} {ValueTask.FromException(new Exception()).IsFaulted} {ValueTask.FromCanceled<int>(canceled).IsCanceled} {new ValueTask<int>(one).Preserve().GetAwaiter().GetResult()}");
var resumed = new TaskCompletionSource();
one.GetAwaiter().OnCompleted(resumed.SetResult);
await resumed.Task;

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
