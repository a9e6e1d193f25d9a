namespace Interleave;

/// <summary>A channel's <c>ReadAllAsync</c>, with one step for each item.</summary>
/// <remarks>
/// .NET's is woken for every write, and may find that the item has gone. No program can see those rounds, so here a thread of the
/// library's waits until it can take an item.
/// </remarks>
[Unshared]
internal sealed class ChannelEnumerator<T> : IAsyncEnumerable<T>, IAsyncEnumerator<T>
{
    private readonly QueueChannel<T> channel;
    private readonly CancellationToken token;
    private readonly CancellationToken otherToken;
    private bool hasBegun;
    private bool hasEnded;
    private T current;

    public ChannelEnumerator(QueueChannel<T> channel, CancellationToken token, CancellationToken otherToken)
    {
        this.channel = channel;
        this.token = token;
        this.otherToken = otherToken;
    }

    public T Current => current;

    public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken = default) =>
        token.CanBeCanceled ? new ChannelEnumerator<T>(channel, token, cancellationToken) : new ChannelEnumerator<T>(channel, cancellationToken, token);

    public ValueTask DisposeAsync()
    {
        hasEnded = true;
        return default(ValueTask);
    }

    private bool IsCanceled => token.IsCancellationRequested || otherToken.IsCancellationRequested;

    public ValueTask<bool> MoveNextAsync()
    {
        if (hasEnded) return new ValueTask<bool>(false);
        // As in .NET, after the first item the token matters only when the channel is empty.
        bool isTooLate = !hasBegun && IsCanceled;
        hasBegun = true;
        current = default(T);
        Task<bool> promise = new Task<bool>();
        Chain<Continuation> due = null;
        bool ends = false;
        atomic (channel)
        {
            if (!isTooLate && !channel.HasNews && !IsCanceled)
            {
                promise.source = channel;
                Pool.StartWaiter(() => Watch(promise), "waiter");
                return new ValueTask<bool>(promise);
            }
            promise.isBornComplete = true;
            ends = Answer(promise, isTooLate || (!channel.HasItem && IsCanceled), ref due);
        }
        channel.Finish(due, ends);
        return new ValueTask<bool>(promise);
    }

    private void Watch(Task<bool> promise)
    {
        Chain<Continuation> due = null;
        bool ends;
        atomic (channel)
        {
            await (channel.HasNews || IsCanceled);
            ends = Answer(promise, IsCanceled && (!channel.HasNews || Primitive.Choose(2) == 1), ref due);
        }
        channel.Finish(due, ends);
    }

    /// <summary>Completes the promise, and says whether the channel's <c>Completion</c> is now due.</summary>
    private bool Answer(Task<bool> promise, bool isCanceled, ref Chain<Continuation> due)
    {
        T item = default(T);
        hasEnded = isCanceled || !channel.TryTake(ref item, ref due);
        current = item;
        Exception failure = hasEnded ? channel.Error : null;
        // As in .NET, the type tells a token that was cancelled before the wait from one that was cancelled during it.
        if (isCanceled) failure = promise.isBornComplete ? new TaskCanceledException("A task was canceled.", null, token) : new OperationCanceledException(token);
        if (failure == null) promise.TrySettle(!hasEnded, Completion.LastOfWork, ref due);
        else promise.SettleThrown(failure, Completion.LastOfWork, ref due);
        return !hasEnded && channel.IsEndDue;
    }
}
