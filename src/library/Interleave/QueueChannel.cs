using System.Threading.Channels;

namespace Interleave;

internal sealed class BlockedWrite<T> : SingleUseTask<bool>
{
    [Unshared] public T item;
}

/// <summary>The channels that <see cref="Channel"/> makes. A capacity of -1 is no bound.</summary>
/// <remarks>With <c>SingleReader</c> and no bound, a read is two steps, so two readers can get one item, as in .NET.</remarks>
internal sealed class QueueChannel<T> : Channel<T>, IExplained
{
    private sealed class ReadingEnd : ChannelReader<T>
    {
        private readonly QueueChannel<T> channel;

        public ReadingEnd(QueueChannel<T> channel) { this.channel = channel; }

        public override Task Completion => channel.Ending;
        public override bool CanCount => !channel.hasOneReader;
        public override bool CanPeek => true;
        public override int Count => CanCount ? Chain.Count<T>(channel.Snapshot()) : base.Count;
        public override bool TryRead(out T item) => channel.TryRead(out item);
        public override bool TryPeek(out T item) => channel.TryPeek(out item);
        public override ValueTask<T> ReadAsync(CancellationToken cancellationToken = default) => channel.ReadAsync(cancellationToken);
        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default) => channel.WaitToReadAsync(cancellationToken);

        public override IAsyncEnumerable<T> ReadAllAsync(CancellationToken cancellationToken = default) =>
            channel.ShowsWakeUps ? base.ReadAllAsync(cancellationToken) : new ChannelEnumerator<T>(channel, cancellationToken, default(CancellationToken));
    }

    private sealed class WritingEnd : ChannelWriter<T>
    {
        private readonly QueueChannel<T> channel;

        public WritingEnd(QueueChannel<T> channel) { this.channel = channel; }

        public override bool TryComplete(Exception error = null) => channel.TryComplete(error);
        public override bool TryWrite(T item) => channel.Write(item, false, default(CancellationToken)) == null;
        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default) => channel.WaitToWriteAsync(cancellationToken);

        public override ValueTask WriteAsync(T item, CancellationToken cancellationToken = default)
        {
            if (cancellationToken.IsCancellationRequested) return ValueTask.FromCanceled(cancellationToken);
            Task pending = channel.Write(item, true, cancellationToken);
            return pending == null ? default(ValueTask) : new ValueTask(pending);
        }
    }

    private readonly int capacity;
    private readonly BoundedChannelFullMode fullMode;
    private readonly bool hasOneReader;
    private readonly Completion how;
    private readonly Action<T> itemDropped;
    private Chain<T> items;
    private bool isClosed;
    private Exception error;
    private Task ending;
    private Chain<Task> blockedReads;
    private Chain<Task> blockedWrites;
    private Chain<Task> readWatchers;
    private Chain<Task> writeWatchers;

    public QueueChannel(int capacity, BoundedChannelFullMode fullMode, bool hasOneReader, bool continuesInline, Action<T> itemDropped)
    {
        this.capacity = capacity;
        this.fullMode = fullMode;
        this.hasOneReader = hasOneReader;
        this.itemDropped = itemDropped;
        how = continuesInline ? Completion.Inline : Completion.Queued;
        Reader = new ReadingEnd(this);
        Writer = new WritingEnd(this);
    }

    void IExplained.Explain(string lead, Task task)
    {
        bool writes = Chain.Contains<Task>(blockedWrites, task) || Chain.Contains<Task>(writeWatchers, task);
        Primitive.WaitsFor(lead + (task == ending ? "the completion of {0}" : writes ? "room in {0}" : "an item of {0}"), this);
    }

    private Chain<T> Snapshot()
    {
        atomic (this) { return items; }
    }

    // The lines of waiting operations. All these are for atomic blocks.

    private static Chain<Task> Live(Chain<Task> line)
    {
        for (Chain<Task> link = line; link != null; link = link.Rest)
            if (link.First.IsDone) line = Chain.Remove<Task>(line, link.First);
        return line;
    }

    private void Join(ref Chain<Task> line, Task operation, CancellationToken token)
    {
        operation.source = this;
        if (operation.TryCancelOn(token, how)) line = Chain.Append<Task>(Live(line), operation);
        else operation.TryCancel(token, operation.CauseFor(token), Completion.Queued);
    }

    private static Task Next(ref Chain<Task> line)
    {
        Chain<Task> live = Live(line);
        if (live == null) return null;
        line = live.Rest;
        return live.First;
    }

    private void Wake(ref Chain<Task> watchers, bool answer, ref Chain<Continuation> due)
    {
        for (; watchers != null; watchers = watchers.Rest) ((Task<bool>)watchers.First).TrySettle(answer, how, ref due);
    }

    private void Fail(ref Chain<Task> line, Exception failure, ref Chain<Continuation> due)
    {
        for (Task operation = Next(ref line); operation != null; operation = Next(ref line))
            operation.SettleThrown(failure, how, ref due);
    }

    private void DisplaceReader(ref Chain<Continuation> due)
    {
        Task earlier = Next(ref blockedReads) ?? Next(ref readWatchers);
        if (earlier == null) return;
        Primitive.Remark("the channel is for a single reader, so the earlier read is cancelled");
        atomic (earlier) { earlier.SettleCanceled(default(CancellationToken), new OperationCanceledException(), how, ref due); }
    }

    private Exception ClosedException() => error is OperationCanceledException ? error : new ChannelClosedException(error);

    private ValueTask<bool> ClosedAnswer() => error == null ? new ValueTask<bool>(false) : ValueTask.FromException<bool>(error);

    // Reading.

    private bool ShowsWakeUps => how == Completion.Inline || hasOneReader || Primitive.PoolLimit() != 0;

    public bool HasItem => items != null || (capacity == 0 && !isClosed && Live(blockedWrites) != null);
    public bool HasNews => HasItem || isClosed;
    public Exception Error => error;

    public bool TryTake(ref T item, ref Chain<Continuation> due)
    {
        bool isFound = items != null;
        if (isFound)
        {
            item = items.First;
            items = items.Rest;
        }
        if (isClosed || (!isFound && capacity != 0)) return isFound;
        BlockedWrite<T> write = (BlockedWrite<T>)Next(ref blockedWrites);
        if (write == null)
        {
            if (isFound) Wake(ref writeWatchers, true, ref due);
            return isFound;
        }
        if (isFound) items = Chain.Append<T>(items, write.item);
        else item = write.item;
        write.item = default(T);
        write.TrySettle(true, how, ref due);
        return true;
    }

    private bool TryPeek(out T item)
    {
        T seen = default(T);
        bool isFound;
        atomic (this)
        {
            Chain<Task> writes = capacity == 0 ? Live(blockedWrites) : null;
            isFound = items != null || writes != null;
            if (isFound) seen = items != null ? items.First : ((BlockedWrite<T>)writes.First).item;
        }
        item = seen;
        return isFound;
    }

    private bool TryRead(out T item)
    {
        T taken = default(T);
        T peeked = default(T);
        bool isFound = hasOneReader && TryPeek(out peeked);
        if (isFound || !hasOneReader)
        {
            Chain<Continuation> due = null;
            bool ends;
            atomic (this)
            {
                isFound |= TryTake(ref taken, ref due);
                ends = isFound && IsEndDue;
            }
            Finish(due, ends);
        }
        item = hasOneReader ? peeked : taken;
        return isFound;
    }

    private ValueTask<T> ReadAsync(CancellationToken token)
    {
        if (token.IsCancellationRequested) return ValueTask.FromCanceled<T>(token);
        T item = default(T);
        if (hasOneReader && TryRead(out item)) return new ValueTask<T>(item);
        SingleUseTask<T> read = null;
        Chain<Continuation> due = null;
        bool ends = false;
        atomic (this)
        {
            if (TryTake(ref item, ref due)) ends = IsEndDue;
            else if (isClosed) return new ValueTask<T>(CompletedTasks.Thrown<Task<T>>(new Task<T>(), ClosedException()));
            else
            {
                if (hasOneReader) DisplaceReader(ref due);
                read = new SingleUseTask<T>();
                Join(ref blockedReads, read, token);
                if (capacity == 0) Wake(ref writeWatchers, true, ref due);
            }
        }
        Finish(due, ends);
        return read == null ? new ValueTask<T>(item) : new ValueTask<T>(read);
    }

    private ValueTask<bool> WaitToReadAsync(CancellationToken token)
    {
        if (token.IsCancellationRequested) return ValueTask.FromCanceled<bool>(token);
        SingleUseTask<bool> watch;
        Chain<Continuation> due = null;
        atomic (this)
        {
            if (items != null) return new ValueTask<bool>(true);
            if (isClosed) return ClosedAnswer();
            if (capacity == 0 && Live(blockedWrites) != null) return new ValueTask<bool>(true);
            if (hasOneReader) DisplaceReader(ref due);
            watch = new SingleUseTask<bool>();
            Join(ref readWatchers, watch, token);
        }
        Continuation.RunAll(due);
        return new ValueTask<bool>(watch);
    }

    // Writing.

    private bool IsFull => Chain.Count<T>(items) == capacity;

    /// <summary>Null if the item is written or dropped. Otherwise the task of the write, which means nothing if it may not wait.</summary>
    private Task Write(T item, bool mayWait, CancellationToken token)
    {
        BlockedWrite<T> write = null;
        Chain<Continuation> due = null;
        bool drops = false;
        T dropped = item;
        atomic (this)
        {
            if (isClosed) return mayWait ? CompletedTasks.Thrown<Task>(new Task(), ClosedException()) : Task.CompletedTask;
            Task read = items == null ? Next(ref blockedReads) : null;
            if (read != null) ((Task<T>)read).TrySettle(item, how, ref due);
            else if (!IsFull)
            {
                items = Chain.Append<T>(items, item);
                Wake(ref readWatchers, true, ref due);
            }
            else if (fullMode != BoundedChannelFullMode.Wait)
            {
                drops = true;
                if (fullMode != BoundedChannelFullMode.DropWrite && capacity > 0)
                {
                    int index = fullMode == BoundedChannelFullMode.DropOldest ? 0 : capacity - 1;
                    dropped = Chain.At<T>(items, index);
                    items = Chain.Append<T>(Chain.RemoveAt<T>(items, index), item);
                }
            }
            else if (!mayWait) return Task.CompletedTask;
            else
            {
                write = new BlockedWrite<T>();
                write.item = item;
                Join(ref blockedWrites, write, token);
                Wake(ref readWatchers, true, ref due);
            }
        }
        Continuation.RunAll(due);
        if (drops && itemDropped != null) itemDropped(dropped);
        return write;
    }

    private ValueTask<bool> WaitToWriteAsync(CancellationToken token)
    {
        if (token.IsCancellationRequested) return ValueTask.FromCanceled<bool>(token);
        atomic (this)
        {
            if (isClosed) return ClosedAnswer();
            if (!IsFull || fullMode != BoundedChannelFullMode.Wait || Live(blockedReads) != null) return new ValueTask<bool>(true);
            SingleUseTask<bool> watch = new SingleUseTask<bool>();
            Join(ref writeWatchers, watch, token);
            return new ValueTask<bool>(watch);
        }
    }

    // Ending. As in .NET, Completion and those who wait hear of it in later steps.

    public bool IsEndDue => isClosed && items == null && ending != null;

    private Task Ending
    {
        get
        {
            atomic (this)
            {
                if (ending != null) return ending;
                ending = new Task();
                ending.source = this;
                if (IsEndDue) End(ending, error);
                return ending;
            }
        }
    }

    private void End(Task task, Exception cause)
    {
        if (cause == null) task.TrySucceed(how);
        else task.TryFailOrCancel(cause, how);
    }

    public void Finish(Chain<Continuation> due, bool ends)
    {
        Continuation.RunAll(due);
        if (!ends) return;
        Task task;
        Exception cause;
        atomic (this)
        {
            task = ending;
            cause = error;
        }
        End(task, cause);
    }

    private bool TryComplete(Exception cause)
    {
        bool ends;
        bool hasWaiters;
        atomic (this)
        {
            if (isClosed) return false;
            isClosed = true;
            error = cause;
            ends = IsEndDue;
            hasWaiters = blockedReads != null || blockedWrites != null || readWatchers != null || writeWatchers != null;
        }
        Finish(null, ends);
        if (!hasWaiters) return true;
        Chain<Continuation> due = null;
        atomic (this)
        {
            Fail(ref blockedReads, ClosedException(), ref due);
            Fail(ref blockedWrites, ClosedException(), ref due);
            if (cause != null)
            {
                Fail(ref readWatchers, cause, ref due);
                Fail(ref writeWatchers, cause, ref due);
            }
            Wake(ref readWatchers, false, ref due);
            Wake(ref writeWatchers, false, ref due);
        }
        Continuation.RunAll(due);
        return true;
    }
}
