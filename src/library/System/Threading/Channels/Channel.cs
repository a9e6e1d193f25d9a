namespace System.Threading.Channels;

/// <summary>Makes queues that are read and written asynchronously. Those who wait to read or to write go on in order.</summary>
public static class Channel
{
    public static Channel<T> CreateUnbounded<T>() => CreateUnbounded<T>(new UnboundedChannelOptions());
    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity), null);
    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options) => CreateBounded<T>(options, null);

    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options)
    {
        if (options == null) throw new ArgumentNullException("options");
        return new QueueChannel<T>(-1, BoundedChannelFullMode.Wait, options.SingleReader, options.AllowSynchronousContinuations, null);
    }

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options, Action<T> itemDropped)
    {
        if (options == null) throw new ArgumentNullException("options");
        return new QueueChannel<T>(options.Capacity, options.FullMode, false, options.AllowSynchronousContinuations, itemDropped);
    }
}

public abstract class Channel<TWrite, TRead>
{
    [Unshared] private ChannelReader<TRead> reader;
    [Unshared] private ChannelWriter<TWrite> writer;

    public ChannelReader<TRead> Reader
    {
        get => reader;
        protected set => reader = value;
    }

    public ChannelWriter<TWrite> Writer
    {
        get => writer;
        protected set => writer = value;
    }

    public static implicit operator ChannelReader<TRead>(Channel<TWrite, TRead> channel) => channel.Reader;
    public static implicit operator ChannelWriter<TWrite>(Channel<TWrite, TRead> channel) => channel.Writer;
}

public abstract class Channel<T> : Channel<T, T>
{
}

public enum BoundedChannelFullMode { Wait, DropNewest, DropOldest, DropWrite }

public abstract class ChannelOptions
{
    public bool SingleWriter { get; set; }
    public bool SingleReader { get; set; }
    public bool AllowSynchronousContinuations { get; set; }
}

public sealed class UnboundedChannelOptions : ChannelOptions
{
}

public sealed class BoundedChannelOptions : ChannelOptions
{
    private int capacity;

    public BoundedChannelOptions(int capacity)
    {
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
        this.capacity = capacity;
    }

    public int Capacity
    {
        get => capacity;
        set
        {
            if (value < 0) throw new ArgumentOutOfRangeException("value");
            capacity = value;
        }
    }

    public BoundedChannelFullMode FullMode { get; set; }
}

public class ChannelClosedException : InvalidOperationException
{
    public ChannelClosedException() : base("The channel has been closed.") { }
    public ChannelClosedException(string message) : base(message) { }
    public ChannelClosedException(Exception innerException) : base("The channel has been closed.", innerException) { }
    public ChannelClosedException(string message, Exception innerException) : base(message, innerException) { }
}
