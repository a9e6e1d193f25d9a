namespace Interleave;

/// <summary>What a call of an async method does with its body.</summary>
internal static class Async
{
    public static void StartVoid(Coroutine body)
    {
        SynchronizationContext context = Thread.Self.context;
        if (context != null) context.OperationStarted();
        new AsyncVoidDriver(body, context).Start();
    }

    public static Task StartTask(Coroutine body) => new AsyncDriver(body).Start();
    public static Task<T> StartTaskOf<T>(Coroutine body) => Intrinsic.As<Task, Task<T>>(new AsyncDriver<T>(body).Start());
    public static ValueTask StartValueTask(Coroutine body) => new ValueTask(StartTask(body));
    public static ValueTask<T> StartValueTaskOf<T>(Coroutine body) => new ValueTask<T>(StartTaskOf<T>(body));

    /// <summary>For an exception that no task can hold. It ends the program, and no caller can catch it.</summary>
    public static void ThrowOnPool(Exception failure)
    {
        Primitive.Remark("no task holds the exception, so it is thrown again on the pool");
        Pool.Queue(new ActionWork(() => Rethrow(failure), null));
    }

    public static void Rethrow(object failure) => throw (Exception)failure;
}
