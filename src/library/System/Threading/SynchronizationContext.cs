namespace System.Threading;

public delegate void SendOrPostCallback(object state);

/// <summary>Where continuations go. This base class sends them to the pool.</summary>
public class SynchronizationContext
{
    public static SynchronizationContext Current => Thread.Self.context;
    public static void SetSynchronizationContext(SynchronizationContext syncContext) { Thread.Self.context = syncContext; }

    public virtual void Send(SendOrPostCallback d, object state) => d(state);
    public virtual void Post(SendOrPostCallback d, object state) => Pool.Queue(new ActionWork(() => d(state), ExecutionContext.Flowing));
    public virtual void OperationStarted() { }
    public virtual void OperationCompleted() { }
    public virtual SynchronizationContext CreateCopy() => new SynchronizationContext();

    internal void ExplainPost()
    {
        Primitive.WaitsFor("whose continuation was posted to {0}", this);
        if (Current == this) Primitive.WaitsFor("which needs {0}", Thread.Self);
    }
}
