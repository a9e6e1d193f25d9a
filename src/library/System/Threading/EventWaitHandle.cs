namespace System.Threading;

public enum EventResetMode { AutoReset, ManualReset }

/// <summary>A flag to wait for. Two signals with no wait between them are one.</summary>
/// <remarks>Harsher than .NET: <c>Set</c> only sets the flag, so a <c>Reset</c> right after it can strand a waiter.</remarks>
public class EventWaitHandle : WaitHandle
{
    private readonly bool resetsItself;
    private bool isSet;

    public EventWaitHandle(bool initialState, EventResetMode mode)
    {
        isSet = initialState;
        resetsItself = mode == EventResetMode.AutoReset;
    }

    internal override bool IsSignaled => isSet;
    internal override void Signal() => Set();
    internal override void ExplainWait() => Primitive.WaitsFor("{0} to be set", this);

    internal override bool Take()
    {
        if (resetsItself) isSet = false;
        return false;
    }

    public bool Set() => Change(true);
    public bool Reset() => Change(false);

    private bool Change(bool value)
    {
        atomic (this)
        {
            CheckOpen();
            isSet = value;
        }
        return true;
    }
}

public sealed class AutoResetEvent : EventWaitHandle
{
    public AutoResetEvent(bool initialState) : base(initialState, EventResetMode.AutoReset) { }
}

public sealed class ManualResetEvent : EventWaitHandle
{
    public ManualResetEvent(bool initialState) : base(initialState, EventResetMode.ManualReset) { }
}

/// <summary>The <c>WaitHandle</c> of something that is not one. It is signalled while a condition, read atomically, holds.</summary>
internal sealed class ConditionHandle : WaitHandle
{
    private readonly object owner;
    private readonly Func<bool> condition;

    public ConditionHandle(object owner, Func<bool> condition)
    {
        this.owner = owner;
        this.condition = condition;
    }

    internal override bool IsSignaled
    {
        get { atomic (owner) { return condition(); } }
    }

    internal override void ExplainWait() => Primitive.WaitsFor("the wait handle of {0}", owner);
}
