namespace System.Threading;

/// <summary>A value that flows into the tasks, threads and continuations that its setter starts, and never back out of an async method.</summary>
public sealed class AsyncLocal<T>
{
    [Unshared]
    private sealed class Entry : FlowingValue
    {
        public T value;

        public override void NotifySwitch(Chain<FlowingValue> before, Chain<FlowingValue> after)
        {
            AsyncLocal<T> local = (AsyncLocal<T>)owner;
            if (local.onChange != null && Find(before, local) != Find(after, local))
                local.onChange(new AsyncLocalValueChangedArgs<T>(local.In(before), local.In(after), true));
        }
    }

    private readonly Action<AsyncLocalValueChangedArgs<T>> onChange;

    public AsyncLocal() { }
    public AsyncLocal(Action<AsyncLocalValueChangedArgs<T>> valueChangedHandler) { onChange = valueChangedHandler; }

    private T In(Chain<FlowingValue> values)
    {
        Entry entry = (Entry)FlowingValue.Find(values, this);
        return entry == null ? default(T) : entry.value;
    }

    public T Value
    {
        get => In(ExecutionContext.CurrentValues);
        set
        {
            Chain<FlowingValue> values = ExecutionContext.CurrentValues;
            T previous = In(values);
            if (!Intrinsic.IsValueType<T>() && (object)previous == (object)value) return;
            values = Chain.Remove<FlowingValue>(values, FlowingValue.Find(values, this));
            if (value != null)
            {
                Entry entry = new Entry();
                entry.owner = this;
                entry.value = value;
                values = new Chain<FlowingValue>(entry, values);
            }
            ExecutionContext.SetCurrent(values, ExecutionContext.IsFlowSuppressed());
            if (onChange != null) onChange(new AsyncLocalValueChangedArgs<T>(previous, value, false));
        }
    }
}

public readonly struct AsyncLocalValueChangedArgs<T>
{
    internal AsyncLocalValueChangedArgs(T previousValue, T currentValue, bool threadContextChanged)
    {
        PreviousValue = previousValue;
        CurrentValue = currentValue;
        ThreadContextChanged = threadContextChanged;
    }

    public T PreviousValue { get; }
    public T CurrentValue { get; }
    public bool ThreadContextChanged { get; }
}
