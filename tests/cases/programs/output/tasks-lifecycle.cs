var canceled = new CancellationToken(true);
var task = new Task<int>(state => (int)state + 1, 41);
Console.WriteLine($"{task.Status} {task.AsyncState} {task.CreationOptions} {task.Wait(0)} {Task.CurrentId == null}");
Try(task.Dispose);
task.Start();
Console.WriteLine($"{task.Result} {task.Status} {task.IsCompletedSuccessfully} {task.Exception == null}");
Try(task.Start);
Try(new TaskCompletionSource().Task.Start);
Try(new Task(() => { }).ContinueWith(_ => { }).Start);

Thread main = Thread.CurrentThread;
Task here = null;
here = new Task(() => Console.WriteLine($"{Thread.CurrentThread == main} {here.Status} {Task.CurrentId == here.Id}"));
here.RunSynchronously();
Console.WriteLine(Task.Run(() => Thread.CurrentThread.IsThreadPoolThread).Result);
Console.WriteLine(Task.Factory.StartNew(() => Thread.CurrentThread.IsThreadPoolThread, TaskCreationOptions.LongRunning).Result);
Console.WriteLine(Task<string>.Factory.StartNew(state => state + "!", "state").Result);

var source = new CancellationTokenSource();
var unstarted = new Task(() => { }, source.Token);
source.Cancel();
Console.WriteLine($"{unstarted.Status} {Task.Run(() => Task.CompletedTask, canceled).Status}");
Try(unstarted.Wait);
await TryAsync(() => Task.Run(() => { }, canceled));

Task foreign = Task.Factory.StartNew(() => canceled.ThrowIfCancellationRequested());
Task unwrapped = Task.Run(async () => { await Task.Yield(); canceled.ThrowIfCancellationRequested(); });
await TryAsync(() => foreign);
await TryAsync(() => unwrapped);
Console.WriteLine($"{foreign.Status} {unwrapped.Status}");
await TryAsync(() => Task.Run(() => (Task)null));
Console.WriteLine(await Task.Factory.StartNew(async () => { await Task.Yield(); return 7; }).Unwrap());

Console.WriteLine($"{Task.FromResult(1).Status} {Task.FromException<int>(new Exception("x")).Exception.Message} {Task.FromCanceled(canceled).IsCanceled}");
Try(() => Task.FromCanceled(CancellationToken.None));
Try(() => new TaskCompletionSource().Task.Wait(canceled));
Try(() => Task.CompletedTask.Wait(canceled));

var promise = new TaskCompletionSource<int>("state");
Console.WriteLine($"{promise.Task.Status} {promise.TrySetResult(1)} {promise.TrySetResult(2)} {promise.TrySetCanceled()} {promise.Task.Result} {promise.Task.AsyncState}");
Try(() => promise.SetException(new Exception()));
var copy = new TaskCompletionSource<int>();
copy.SetFromTask(promise.Task);
var several = new TaskCompletionSource();
several.SetException([new Exception("a"), new Exception("b")]);
Console.WriteLine($"{copy.Task.Result} {several.Task.Exception.Message}");
var stopped = new TaskCompletionSource();
stopped.SetCanceled(canceled);
try { await stopped.Task; }
catch (TaskCanceledException e) { Console.WriteLine($"{e.Task == stopped.Task} {e.CancellationToken == canceled}"); }
await several.Task.ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing | ConfigureAwaitOptions.ForceYielding);
Try(() => new TaskCompletionSource(TaskCreationOptions.LongRunning));

Task parent = Task.Factory.StartNew(() =>
{
    Task.Factory.StartNew(() => throw new InvalidOperationException("child"), TaskCreationOptions.AttachedToParent);
});
Try(parent.Wait);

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
