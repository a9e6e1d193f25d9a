namespace System.Threading;

public delegate void ContextCallback(object state);

/// <summary>The values of all <see cref="AsyncLocal{T}"/>s. It never changes, and it flows to the work that a thread starts.</summary>
/// <remarks>Inside the library, null is the one with no values.</remarks>
[Unshared]
public sealed class ExecutionContext : IDisposable
{
    internal readonly Chain<FlowingValue> values;
    private readonly bool isSuppressed;

    private ExecutionContext(Chain<FlowingValue> values, bool isSuppressed)
    {
        this.values = values;
        this.isSuppressed = isSuppressed;
    }

    internal static ExecutionContext Flowing => IsFlowSuppressed() ? null : Thread.Self.flow;
    internal static Chain<FlowingValue> CurrentValues => ValuesOf(Thread.Self.flow);

    private static Chain<FlowingValue> ValuesOf(ExecutionContext flow) => flow == null ? null : flow.values;

    internal static void SetCurrent(Chain<FlowingValue> values, bool isSuppressed)
    {
        Thread.Self.flow = values == null && !isSuppressed ? null : new ExecutionContext(values, isSuppressed);
    }

    internal static void Switch(ExecutionContext next)
    {
        Thread self = Thread.Self;
        ExecutionContext previous = self.flow;
        if (previous == next) return;
        self.flow = next;
        Chain<FlowingValue> before = ValuesOf(previous);
        Chain<FlowingValue> after = ValuesOf(next);
        for (Chain<FlowingValue> link = before; link != null; link = link.Rest) link.First.NotifySwitch(before, after);
        for (Chain<FlowingValue> link = after; link != null; link = link.Rest)
            if (FlowingValue.Find(before, link.First.owner) == null) link.First.NotifySwitch(before, after);
    }

    /// <summary>What the action does to the thread's contexts is undone.</summary>
    internal static void RunIn(ExecutionContext flow, Action action)
    {
        Thread self = Thread.Self;
        ExecutionContext outerFlow = self.flow;
        SynchronizationContext outerContext = self.context;
        Switch(flow);
        try { action(); }
        finally
        {
            self.context = outerContext;
            Switch(outerFlow);
        }
    }

    public static ExecutionContext Capture() => IsFlowSuppressed() ? null : Thread.Self.flow ?? new ExecutionContext(null, false);
    public static bool IsFlowSuppressed() => Thread.Self.flow != null && Thread.Self.flow.isSuppressed;

    public static void Run(ExecutionContext executionContext, ContextCallback callback, object state) =>
        RunIn(Given(executionContext), () => callback(state));

    public static void Restore(ExecutionContext executionContext) => Switch(Given(executionContext));

    private static ExecutionContext Given(ExecutionContext flow)
    {
        if (flow == null) throw new InvalidOperationException("Cannot call Set on a null context");
        return flow.values == null ? null : flow;
    }

    public static AsyncFlowControl SuppressFlow()
    {
        if (IsFlowSuppressed()) return default(AsyncFlowControl);
        SetCurrent(CurrentValues, true);
        return new AsyncFlowControl(Thread.Self);
    }

    public static void RestoreFlow()
    {
        if (!IsFlowSuppressed()) throw new InvalidOperationException("Cannot restore context flow when it is not suppressed.");
        SetCurrent(CurrentValues, false);
    }

    public ExecutionContext CreateCopy() => this;
    public void Dispose() { }
}

public struct AsyncFlowControl : IDisposable
{
    private Thread thread;

    internal AsyncFlowControl(Thread thread) { this.thread = thread; }

    public void Undo()
    {
        if (thread == null) return;
        if (thread != Thread.Self) throw new InvalidOperationException("AsyncFlowControl object must be used on the thread where it was created.");
        thread = null;
        ExecutionContext.RestoreFlow();
    }

    public void Dispose() => Undo();
}

[Unshared]
internal abstract class FlowingValue
{
    public object owner;

    public abstract void NotifySwitch(Chain<FlowingValue> before, Chain<FlowingValue> after);

    public static FlowingValue Find(Chain<FlowingValue> values, object owner)
    {
        while (values != null && values.First.owner != owner) values = values.Rest;
        return values == null ? null : values.First;
    }
}
