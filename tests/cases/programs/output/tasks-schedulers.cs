using System.Runtime.CompilerServices;

var scheduler = new ManualScheduler();
var factory = new TaskFactory(scheduler);
Task<Task> outer = factory.StartNew(async () =>
{
    Console.WriteLine($"on it: {TaskScheduler.Current == scheduler}");
    await Task.Yield();
    Console.WriteLine($"back on it: {TaskScheduler.Current == scheduler}");
    _ = Task.Factory.StartNew(() => Console.WriteLine("StartNew inherits it"));
});
Console.WriteLine($"{outer.Status} {TaskScheduler.Current == TaskScheduler.Default} {scheduler.MaximumConcurrencyLevel}");
scheduler.Drain();
Console.WriteLine(outer.Result.Status);
factory.StartNew(() => Console.WriteLine("run by Wait")).Wait();
scheduler.Drain();

var context = new ManualContext();
SynchronizationContext.SetSynchronizationContext(context);
Task posted = Task.CompletedTask.ContinueWith(_ => Console.WriteLine("posted"), TaskScheduler.FromCurrentSynchronizationContext());
var progress = new Progress<int>(n => Console.WriteLine("handler " + n));
progress.ProgressChanged += (sender, n) => Console.WriteLine("event " + n);
((IProgress<int>)progress).Report(5);
async Task Hop()
{
    await new Switch(context);
    Console.WriteLine("hopped");
}
Task hop = Hop();
Console.WriteLine($"{posted.Status} {hop.Status}");
context.Drain();
Console.WriteLine($"{posted.Status} {hop.Status}");
context.Send(Console.WriteLine, "sent");

async IAsyncEnumerable<int> Count()
{
    try { yield return 1; yield return 2; }
    finally { Console.WriteLine("finally"); }
}
Console.WriteLine(Count().ToBlockingEnumerable().First());

class ManualScheduler : TaskScheduler
{
    private readonly Queue<Task> tasks = new();

    protected override void QueueTask(Task task) => tasks.Enqueue(task);
    protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => TryExecuteTask(task);
    protected override IEnumerable<Task> GetScheduledTasks() => tasks;

    public void Drain()
    {
        while (tasks.Count > 0) Console.WriteLine("ran: " + TryExecuteTask(tasks.Dequeue()));
    }
}

class ManualContext : SynchronizationContext
{
    private readonly Queue<Action> actions = new();

    public override void Post(SendOrPostCallback d, object state) => actions.Enqueue(() => d(state));

    public void Drain()
    {
        while (actions.Count > 0) actions.Dequeue()();
    }
}

readonly struct Switch(SynchronizationContext context) : INotifyCompletion
{
    public Switch GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action continuation) => context.Post(_ => continuation(), null);
    public void GetResult() { }
}
