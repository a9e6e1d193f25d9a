namespace System;

/// <summary>A value that is made on first use.</summary>
/// <remarks>
/// <c>PublicationOnly</c> may run the factory on several threads, and forgets an exception. The other modes keep a factory's exception.
/// With <c>None</c>, a second thread may run the factory too, or throw as if the factory had asked for the value.
/// </remarks>
public class Lazy<T>
{
    private readonly LazyThreadSafetyMode mode;
    private readonly bool usesConstructor;
    private Func<T> factory;
    private Thread maker;
    private bool isCreated;
    private T value;
    private Exception failure;

    public Lazy() : this(LazyThreadSafetyMode.ExecutionAndPublication) { }
    public Lazy(bool isThreadSafe) : this(ModeOf(isThreadSafe)) { }
    public Lazy(LazyThreadSafetyMode mode) : this(Construct, mode) { usesConstructor = true; }
    public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.ExecutionAndPublication) { }
    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory, ModeOf(isThreadSafe)) { }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        if (valueFactory == null) throw new ArgumentNullException("valueFactory");
        if (mode < LazyThreadSafetyMode.None || mode > LazyThreadSafetyMode.ExecutionAndPublication)
            throw new ArgumentOutOfRangeException("mode", "The mode argument specifies an invalid value.");
        factory = valueFactory;
        this.mode = mode;
    }

    public Lazy(T value)
    {
        this.value = value;
        isCreated = true;
    }

    private static LazyThreadSafetyMode ModeOf(bool isThreadSafe) => isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;
    private static T Construct() => new T();

    public bool IsValueCreated
    {
        get { atomic (this) { return isCreated; } }
    }

    public T Value
    {
        get
        {
            Func<T> make;
            atomic (this)
            {
                if (isCreated) return value;
                if (failure != null) throw failure;
                make = factory;
                if (mode != LazyThreadSafetyMode.PublicationOnly) Claim();
            }
            T made;
            try { made = make(); }
            catch (Exception e)
            {
                if (mode != LazyThreadSafetyMode.PublicationOnly) GiveUp(e);
                throw;
            }
            atomic (this)
            {
                if (isCreated && mode == LazyThreadSafetyMode.PublicationOnly) return value;
                isCreated = true;
                value = made;
                factory = null;
                maker = null;
                return made;
            }
        }
    }

    private void Claim()
    {
        if (maker != null && maker != Thread.Self && mode == LazyThreadSafetyMode.ExecutionAndPublication)
        {
            Primitive.WaitsFor("the value of {0}", this);
            Waiting.TimeOut(-1, "which {0} is making", maker);
        }
        if (maker != null && !usesConstructor && (maker == Thread.Self || Primitive.Choose(2) == 0))
            throw new InvalidOperationException("ValueFactory attempted to access the Value property of this instance.");
        maker = Thread.Self;
    }

    private void GiveUp(Exception e)
    {
        atomic (this)
        {
            maker = null;
            if (!usesConstructor) failure = e;
        }
    }

    public override string ToString() => IsValueCreated ? Value.ToString() : "Value is not created.";
}
