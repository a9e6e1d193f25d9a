namespace System.Threading.Channels;

/// <summary>The reading end of a channel. That <c>WaitToReadAsync</c> was true does not mean that the item is still there.</summary>
public abstract class ChannelReader<T>
{
    public virtual Task Completion => new Task();
    public virtual bool CanCount => false;
    public virtual bool CanPeek => false;
    public virtual int Count => throw new NotSupportedException();

    public abstract bool TryRead(out T item);
    public abstract ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default);

    public virtual bool TryPeek(out T item)
    {
        item = default(T);
        return false;
    }

    public virtual async ValueTask<T> ReadAsync(CancellationToken cancellationToken = default)
    {
        cancellationToken.ThrowIfCancellationRequested();
        T item;
        while (!TryRead(out item))
            if (!await WaitToReadAsync(cancellationToken).ConfigureAwait(false)) throw new ChannelClosedException();
        return item;
    }

    public virtual async IAsyncEnumerable<T> ReadAllAsync([EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
        {
            T item;
            while (TryRead(out item)) yield return item;
        }
    }
}

/// <summary>The writing end of a channel.</summary>
public abstract class ChannelWriter<T>
{
    public virtual bool TryComplete(Exception error = null) => false;
    public abstract bool TryWrite(T item);
    public abstract ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default);

    public virtual async ValueTask WriteAsync(T item, CancellationToken cancellationToken = default)
    {
        cancellationToken.ThrowIfCancellationRequested();
        while (!TryWrite(item))
            if (!await WaitToWriteAsync(cancellationToken).ConfigureAwait(false)) throw new ChannelClosedException();
    }

    public void Complete(Exception error = null)
    {
        if (!TryComplete(error)) throw new ChannelClosedException();
    }
}
