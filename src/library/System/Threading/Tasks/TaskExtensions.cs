namespace System.Threading.Tasks;

public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) => Unwrapping.Start<Task, Task>(task, new Task());
    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) => Unwrapping.Start<Task<TResult>, Task<TResult>>(task, new Task<TResult>());
}

public static class TaskAsyncEnumerableExtensions
{
    public static ConfiguredAsyncDisposable ConfigureAwait(this IAsyncDisposable source, bool continueOnCapturedContext) =>
        new ConfiguredAsyncDisposable(source, continueOnCapturedContext);

    public static ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait<T>(this IAsyncEnumerable<T> source, bool continueOnCapturedContext) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, continueOnCapturedContext, default(CancellationToken));

    public static ConfiguredCancelableAsyncEnumerable<T> WithCancellation<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken) =>
        new ConfiguredCancelableAsyncEnumerable<T>(source, true, cancellationToken);

    public static IEnumerable<T> ToBlockingEnumerable<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken = default)
    {
        IAsyncEnumerator<T> items = source.GetAsyncEnumerator(cancellationToken);
        try
        {
            while (items.MoveNextAsync().AsTask().ResultAsAwaiter()) yield return items.Current;
        }
        finally { items.DisposeAsync().AsTask().WaitAsAwaiter(); }
    }
}
