namespace System.Threading;

/// <summary>Fills a field on first use. With no lock, several threads may run the factory, and one result is kept.</summary>
public static class LazyInitializer
{
    public static T EnsureInitialized<T>(ref T target) where T : class, new()
    {
        T seen = Volatile.Read<T>(ref target);
        return seen ?? Publish<T>(ref target, new T());
    }

    public static T EnsureInitialized<T>(ref T target, Func<T> valueFactory) where T : class
    {
        T seen = Volatile.Read<T>(ref target);
        return seen ?? Publish<T>(ref target, NotNull<T>(valueFactory()));
    }

    public static T EnsureInitialized<T>(ref T target, ref object syncLock, Func<T> valueFactory) where T : class
    {
        T seen = Volatile.Read<T>(ref target);
        if (seen != null) return seen;
        lock (Gate(ref syncLock))
        {
            if (Volatile.Read<T>(ref target) == null) Volatile.Write<T>(ref target, NotNull<T>(valueFactory()));
        }
        return target;
    }

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock) where T : new() =>
        EnsureInitialized<T>(ref target, ref initialized, ref syncLock, Create<T>);

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock, Func<T> valueFactory)
    {
        if (Volatile.Read(ref initialized)) return target;
        lock (Gate(ref syncLock))
        {
            if (!Volatile.Read(ref initialized))
            {
                target = valueFactory();
                Volatile.Write(ref initialized, true);
            }
        }
        return target;
    }

    private static T Create<T>() where T : new() => new T();
    private static object Gate(ref object syncLock) => syncLock ?? Publish<object>(ref syncLock, new object());
    private static T Publish<T>(ref T target, T created) where T : class => Primitive.CompareExchange<T>(ref target, created, null) ?? created;

    private static T NotNull<T>(T created) where T : class
    {
        if (created == null) throw new InvalidOperationException("ValueFactory returned null.");
        return created;
    }
}

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }
