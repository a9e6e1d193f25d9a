namespace System.Threading;

/// <summary>A value for each thread. Work on the pool may find the value that earlier work left.</summary>
public class ThreadLocal<T> : IDisposable
{
    private sealed class Slot : ThreadSlot
    {
        public T value;
    }

    private readonly Func<T> valueFactory;
    private readonly bool tracksAllValues;
    private Chain<Slot> tracked;
    private bool isDisposed;

    public ThreadLocal() { }
    public ThreadLocal(bool trackAllValues) { tracksAllValues = trackAllValues; }
    public ThreadLocal(Func<T> valueFactory) : this(valueFactory, false) { }

    public ThreadLocal(Func<T> valueFactory, bool trackAllValues)
    {
        if (valueFactory == null) throw new ArgumentNullException("valueFactory");
        this.valueFactory = valueFactory;
        tracksAllValues = trackAllValues;
    }

    private Slot Mine()
    {
        if (isDisposed) throw new ObjectDisposedException(GetType().ToString());
        return (Slot)ThreadSlot.Find(this, 0);
    }

    public bool IsValueCreated
    {
        get { atomic (this) { return Mine() != null; } }
    }

    public T Value
    {
        get
        {
            atomic (this)
            {
                Slot slot = Mine();
                if (slot != null) return slot.value;
            }
            T created = valueFactory == null ? default(T) : valueFactory();
            if (ThreadSlot.Find(this, 0) != null)
                throw new InvalidOperationException("ValueFactory attempted to access the Value property of this instance.");
            Value = created;
            return created;
        }
        set
        {
            Thread.NoteKnown();
            Slot slot = (Slot)ThreadSlot.Find(this, 0);
            // A later write releases only into its slot, so that it passes nothing to the other threads.
            atomic (slot ?? (object)this)
            {
                if (Mine() == null)
                {
                    slot = new Slot();
                    slot.Keep(this, 0);
                    if (tracksAllValues) tracked = new Chain<Slot>(slot, tracked);
                }
                slot.value = value;
            }
        }
    }

    /// <summary>The newest thread's is first.</summary>
    public IList<T> Values
    {
        get
        {
            if (!tracksAllValues)
                throw new InvalidOperationException(
                    "The ThreadLocal object is not tracking values. To use the Values property, use a ThreadLocal constructor that accepts the trackAllValues parameter and set the parameter to true.");
            Chain<T> values = null;
            atomic (this)
            {
                Mine();
                for (Chain<Slot> link = tracked; link != null; link = link.Rest) values = Chain.Append<T>(values, link.First.value);
            }
            return new List<T>(Chain.ToArray<T>(values));
        }
    }

    public override string ToString() => Value.ToString();
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        atomic (this)
        {
            isDisposed = true;
            tracked = null;
        }
    }
}
