namespace System;

public interface IProgress<in T>
{
    void Report(T value);
}

/// <summary>Posts each report to the context in which it was made. With none, reports run on the pool, at once and in any order.</summary>
public class Progress<T> : IProgress<T>
{
    private readonly SynchronizationContext context = SynchronizationContext.Current ?? new SynchronizationContext();
    private readonly Action<T> handler;

    public Progress() { }
    public Progress(Action<T> handler) { this.handler = TaskStarts.Given<Action<T>>(handler, "handler"); }

    public event EventHandler<T> ProgressChanged;

    void IProgress<T>.Report(T value) => OnReport(value);

    protected virtual void OnReport(T value)
    {
        if (handler != null || ProgressChanged != null) context.Post(Deliver, value);
    }

    private void Deliver(object state)
    {
        T value = (T)state;
        EventHandler<T> changed = ProgressChanged;
        if (handler != null) handler(value);
        if (changed != null) changed(this, value);
    }
}
