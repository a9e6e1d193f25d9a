namespace System.Threading.Tasks;

/// <summary>Starts tasks with shared options. With no scheduler of its own it uses the current one, which <c>Task.Run</c> does not.</summary>
public class TaskFactory
{
    private readonly CancellationToken token;
    private readonly TaskCreationOptions creationOptions;
    private readonly TaskContinuationOptions continuationOptions;
    private readonly TaskScheduler scheduler;

    public TaskFactory() { }
    public TaskFactory(CancellationToken cancellationToken) { token = cancellationToken; }
    public TaskFactory(TaskScheduler scheduler) { this.scheduler = scheduler; }

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default(CancellationToken), creationOptions, continuationOptions, null) { }

    public TaskFactory(CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler)
    {
        token = cancellationToken;
        this.creationOptions = creationOptions;
        this.continuationOptions = continuationOptions;
        this.scheduler = scheduler;
    }

    public CancellationToken CancellationToken => token;
    public TaskCreationOptions CreationOptions => creationOptions;
    public TaskContinuationOptions ContinuationOptions => continuationOptions;
    public TaskScheduler Scheduler => scheduler;

    private TaskScheduler Target => scheduler ?? TaskScheduler.Current;

    public Task StartNew(Action action) => StartNew(action, token, creationOptions, Target);
    public Task StartNew(Action action, CancellationToken cancellationToken) => StartNew(action, cancellationToken, creationOptions, Target);
    public Task StartNew(Action action, TaskCreationOptions creationOptions) => StartNew(action, token, creationOptions, Target);

    public Task StartNew(Action action, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler)
    {
        Task task = new Task(null, creationOptions, TaskStarts.Given<Action>(action, "action"), cancellationToken);
        return TaskStarts.Now<Task>(task, scheduler);
    }

    public Task StartNew(Action<object> action, object state) => StartNew(action, state, token, creationOptions, Target);
    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        StartNew(action, state, cancellationToken, creationOptions, Target);
    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        StartNew(action, state, token, creationOptions, Target);

    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler)
    {
        Task task = new Task(state, creationOptions, Task.Bind(action, state), cancellationToken);
        return TaskStarts.Now<Task>(task, scheduler);
    }

    public Task<TResult> StartNew<TResult>(Func<TResult> function) => StartNew<TResult>(function, token, creationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew<TResult>(function, cancellationToken, creationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        StartNew<TResult>(function, token, creationOptions, Target);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler)
    {
        Task<TResult> task = new Task<TResult>(null, creationOptions, TaskStarts.Given<Func<TResult>>(function, "function"), cancellationToken);
        return TaskStarts.Now<Task<TResult>>(task, scheduler);
    }

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        StartNew<TResult>(function, state, token, creationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        StartNew<TResult>(function, state, cancellationToken, creationOptions, Target);
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        StartNew<TResult>(function, state, token, creationOptions, Target);

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler)
    {
        Task<TResult> task = new Task<TResult>(state, creationOptions, Task<TResult>.Bind(function, state), cancellationToken);
        return TaskStarts.Now<Task<TResult>>(task, scheduler);
    }

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction)
    {
        Task[] copy = Chain.ToArray<Task>(Chain.Of<Task>(TaskStarts.Given<Task[]>(tasks, "tasks")));
        return Task.WhenAll((Task[])copy).ContinueWith((Task all) => { continuationAction(copy); }, token, continuationOptions, Target);
    }

    public Task ContinueWhenAll<TAntecedentResult>(Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction)
    {
        Task<TAntecedentResult>[] copy = Chain.ToArray<Task<TAntecedentResult>>(Chain.Of<Task<TAntecedentResult>>(TaskStarts.Given<Task<TAntecedentResult>[]>(tasks, "tasks")));
        return Task.WhenAll((Task[])copy).ContinueWith((Task all) => { continuationAction(copy); }, token, continuationOptions, Target);
    }

    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuationFunction)
    {
        Task[] copy = Chain.ToArray<Task>(Chain.Of<Task>(TaskStarts.Given<Task[]>(tasks, "tasks")));
        return Task.WhenAll((Task[])copy).ContinueWith<TResult>((Task all) => continuationFunction(copy), token, continuationOptions, Target);
    }

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction)
    {
        Task<TAntecedentResult>[] copy = Chain.ToArray<Task<TAntecedentResult>>(Chain.Of<Task<TAntecedentResult>>(TaskStarts.Given<Task<TAntecedentResult>[]>(tasks, "tasks")));
        return Task.WhenAll((Task[])copy).ContinueWith<TResult>((Task all) => continuationFunction(copy), token, continuationOptions, Target);
    }

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction)
    {
        return AnyJoin<Task>.Of(TaskWaits.Listed(tasks)).ContinueWith((Task<Task> first) => { continuationAction(first.Result); }, token, continuationOptions, Target);
    }

    public Task ContinueWhenAny<TAntecedentResult>(Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction)
    {
        return AnyJoin<Task<TAntecedentResult>>.Of(TaskWaits.Listed(tasks)).ContinueWith((Task<Task<TAntecedentResult>> first) => { continuationAction(first.Result); }, token, continuationOptions, Target);
    }

    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuationFunction)
    {
        return AnyJoin<Task>.Of(TaskWaits.Listed(tasks)).ContinueWith<TResult>((Task<Task> first) => continuationFunction(first.Result), token, continuationOptions, Target);
    }

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction)
    {
        return AnyJoin<Task<TAntecedentResult>>.Of(TaskWaits.Listed(tasks)).ContinueWith<TResult>((Task<Task<TAntecedentResult>> first) => continuationFunction(first.Result), token, continuationOptions, Target);
    }
}

public class TaskFactory<TResult>
{
    private readonly CancellationToken token;
    private readonly TaskCreationOptions creationOptions;
    private readonly TaskContinuationOptions continuationOptions;
    private readonly TaskScheduler scheduler;

    public TaskFactory() { }
    public TaskFactory(CancellationToken cancellationToken) { token = cancellationToken; }
    public TaskFactory(TaskScheduler scheduler) { this.scheduler = scheduler; }

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default(CancellationToken), creationOptions, continuationOptions, null) { }

    public TaskFactory(CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler)
    {
        token = cancellationToken;
        this.creationOptions = creationOptions;
        this.continuationOptions = continuationOptions;
        this.scheduler = scheduler;
    }

    public CancellationToken CancellationToken => token;
    public TaskCreationOptions CreationOptions => creationOptions;
    public TaskContinuationOptions ContinuationOptions => continuationOptions;
    public TaskScheduler Scheduler => scheduler;

    private TaskScheduler Target => scheduler ?? TaskScheduler.Current;

    public Task<TResult> StartNew(Func<TResult> function) => StartNew(function, token, creationOptions, Target);
    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew(function, cancellationToken, creationOptions, Target);
    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) => StartNew(function, token, creationOptions, Target);

    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler)
    {
        Task<TResult> task = new Task<TResult>(null, creationOptions, TaskStarts.Given<Func<TResult>>(function, "function"), cancellationToken);
        return TaskStarts.Now<Task<TResult>>(task, scheduler);
    }

    public Task<TResult> StartNew(Func<object, TResult> function, object state) => StartNew(function, state, token, creationOptions, Target);
    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        StartNew(function, state, cancellationToken, creationOptions, Target);
    public Task<TResult> StartNew(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        StartNew(function, state, token, creationOptions, Target);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler)
    {
        Task<TResult> task = new Task<TResult>(state, creationOptions, Task<TResult>.Bind(function, state), cancellationToken);
        return TaskStarts.Now<Task<TResult>>(task, scheduler);
    }
}
