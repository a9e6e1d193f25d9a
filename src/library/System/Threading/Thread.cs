namespace System.Threading;

public delegate void ThreadStart();
public delegate void ParameterizedThreadStart(object obj);

public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }

[Flags]
public enum ThreadState
{
    Running = 0, StopRequested = 1, SuspendRequested = 2, Background = 4, Unstarted = 8, Stopped = 16,
    WaitSleepJoin = 32, Suspended = 64, AbortRequested = 128, Aborted = 256,
}

/// <summary>A thread. Its priority changes nothing, and a sleep may end at any moment.</summary>
/// <remarks>Harsher than .NET: the <see cref="ThreadState"/> of another live thread may always be <c>WaitSleepJoin</c>, or not.</remarks>
public sealed class Thread
{
    private static readonly ThreadIds ids = new ThreadIds();

    // Only the thread itself uses these, once it has started.
    [Unshared] internal SynchronizationContext context;
    [Unshared] internal ExecutionContext flow;
    [Unshared] internal Task task;
    [Unshared] internal Chain<ThreadSlot> slots;
    [Unshared] internal bool isKnown;
    [Unshared] internal int ownId;
    [Unshared] private Delegate start;
    [Unshared] private object argument;

    private readonly bool isPooled;
    private readonly bool isFromTheStart;
    private readonly bool takesArgument;
    private bool hasStarted;
    private bool hasEnded;
    private bool isBackground;
    private bool isInterrupted;
    private bool isInMonitor;
    private string name;
    private int id;
    private ThreadPriority priority = ThreadPriority.Normal;

    public Thread(ThreadStart start)
    {
        if (start == null) throw new ArgumentNullException("start");
        this.start = start;
    }

    public Thread(ParameterizedThreadStart start)
    {
        if (start == null) throw new ArgumentNullException("start");
        this.start = start;
        takesArgument = true;
    }

    public Thread(ThreadStart start, int maxStackSize) : this(start)
    {
        if (maxStackSize < 0) throw new ArgumentOutOfRangeException("maxStackSize");
    }

    public Thread(ParameterizedThreadStart start, int maxStackSize) : this(start)
    {
        if (maxStackSize < 0) throw new ArgumentOutOfRangeException("maxStackSize");
    }

    private Thread(bool isPooled, bool isFromTheStart)
    {
        this.isPooled = isPooled;
        this.isFromTheStart = isFromTheStart;
        isBackground = !isFromTheStart;
        hasStarted = true;
        if (isPooled) name = ".NET TP Worker";
    }

    internal static Thread ForPool() => new Thread(true, false);
    internal static Thread ForLongTask() => new Thread(false, false);

    /// <summary>The current thread, for uses that don't show the program which it is.</summary>
    internal static Thread Self
    {
        get
        {
            object handle = Primitive.CurrentHandle();
            if (handle != null) return Intrinsic.As<object, Thread>(handle);
            Thread self = new Thread(false, true);
            Primitive.SetCurrentHandle(self);
            return self;
        }
    }

    internal static void NoteKnown()
    {
        UsesThreadIdentity.Note();
        Thread self = Self;
        if (self.isPooled) self.isKnown = true;
    }

    internal void ForgetContexts()
    {
        context = null;
        flow = null;
    }

    internal bool HasEnded
    {
        get { atomic (this) { return hasEnded; } }
    }

    public static Thread CurrentThread
    {
        get
        {
            NoteKnown();
            return Self;
        }
    }

    public bool IsThreadPoolThread => isPooled;

    public bool IsAlive
    {
        get { atomic (this) { return hasStarted && !hasEnded; } }
    }

    public string Name
    {
        get { atomic (this) { return name; } }
        set { atomic (this) { name = value; } }
    }

    public bool IsBackground
    {
        get
        {
            atomic (this)
            {
                if (hasEnded) throw new ThreadStateException("Thread is dead; state cannot be accessed.");
                return isBackground;
            }
        }
        set
        {
            atomic (this)
            {
                if (hasEnded) throw new ThreadStateException("Thread is dead; state cannot be accessed.");
                isBackground = value;
                if (hasStarted) Primitive.SetBackground(this, value);
            }
        }
    }

    public ThreadPriority Priority
    {
        get
        {
            atomic (this)
            {
                if (hasEnded) throw new ThreadStateException("Thread is dead; priority cannot be accessed.");
                return priority;
            }
        }
        set
        {
            atomic (this)
            {
                if (hasEnded) throw new ThreadStateException("Thread is dead; priority cannot be accessed.");
                priority = value;
            }
        }
    }

    public ThreadState ThreadState
    {
        get
        {
            atomic (this)
            {
                if (hasEnded) return ThreadState.Stopped;
                ThreadState state = isBackground ? ThreadState.Background : ThreadState.Running;
                if (!hasStarted) return state | ThreadState.Unstarted;
                return this != Self && Primitive.Choose(2) == 1 ? state | ThreadState.WaitSleepJoin : state;
            }
        }
    }

    /// <summary>Handed out when it is first asked for, so that threads which never ask stay alike.</summary>
    public int ManagedThreadId
    {
        get
        {
            bool isSelf = this == Self;
            if (isSelf && ownId != 0) return ownId;
            atomic (this)
            {
                if (id == 0) id = ids.Next(isFromTheStart);
                if (isSelf) ownId = id;
                return id;
            }
        }
    }

    public override int GetHashCode() => ManagedThreadId;

    public void Start() => Start(null, ExecutionContext.Flowing);
    public void UnsafeStart() => Start(null, null);
    public void Start(object parameter) => Start(CheckedArgument(parameter), ExecutionContext.Flowing);
    public void UnsafeStart(object parameter) => Start(CheckedArgument(parameter), null);

    private object CheckedArgument(object parameter)
    {
        if (!takesArgument)
            throw new InvalidOperationException("The thread was created with a ThreadStart delegate that does not accept a parameter.");
        return parameter;
    }

    private void Start(object parameter, ExecutionContext startersFlow)
    {
        atomic (this)
        {
            if (hasStarted) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
            hasStarted = true;
            argument = parameter;
            flow = startersFlow;
            Primitive.StartThread(Run, this, isBackground, name);
        }
    }

    private void Run()
    {
        if (takesArgument) ((ParameterizedThreadStart)start)(argument);
        else ((ThreadStart)start)();
        Primitive.NextCompletes(this);
        atomic (this)
        {
            hasEnded = true;
            start = null;
            argument = null;
            slots = null;
            ForgetContexts();
        }
    }

    public void Join() => Join(-1);
    public bool Join([Delay] TimeSpan timeout) => Join(Waiting.Checked(timeout));

    public bool Join([Delay] int millisecondsTimeout)
    {
        Waiting.Checked(millisecondsTimeout);
        ThrowIfInterrupted();
        atomic (this)
        {
            if (millisecondsTimeout == -1 && !Uses.Interrupt) Primitive.OnlyWaits();
            if (!hasStarted) throw new ThreadStateException("Thread has not been started.");
            if (!hasEnded) Waiting.TimeOut(millisecondsTimeout, "{0} to end", this);
            return hasEnded;
        }
    }

    public static void Sleep([Delay] TimeSpan timeout) => Sleep(Waiting.Checked(timeout));

    public static void Sleep([Delay] int millisecondsTimeout)
    {
        if (Waiting.Checked(millisecondsTimeout) == -1) Waiting.ForEver("the end of an infinite sleep", null);
        ThrowIfInterrupted();
    }

    /// <summary>The thread's present or next wait throws. Interrupting one that waits in a monitor is a cut.</summary>
    public void Interrupt()
    {
        UsesInterrupt.Note();
        atomic (this)
        {
            if (isInMonitor) Primitive.Cut("Thread.Interrupt of a thread that waits in a monitor is not supported");
            isInterrupted = !hasEnded;
        }
    }

    internal static void ThrowIfInterrupted()
    {
        if (!Uses.Interrupt) return;
        Thread self = Self;
        atomic (self)
        {
            if (!self.isInterrupted) return;
            self.isInterrupted = false;
            throw new ThreadInterruptedException();
        }
    }

    internal static void NoteMonitorWait(bool begins)
    {
        if (!Uses.Interrupt) return;
        Thread self = Self;
        atomic (self)
        {
            if (begins) ThrowIfInterrupted();
            self.isInMonitor = begins;
        }
    }

    /// <summary>Whether another thread ran. Either is possible.</summary>
    public static bool Yield() => Primitive.Choose(2) == 1;

    public static void SpinWait([Delay] int iterations) { }
    public static void MemoryBarrier() => Primitive.Fence();
    public static void BeginCriticalRegion() { }
    public static void EndCriticalRegion() { }
    public static void BeginThreadAffinity() { }
    public static void EndThreadAffinity() { }
    public static int GetCurrentProcessorId() => Unordered.Pick(Environment.ProcessorCount);

    public static int VolatileRead(ref int address) => Primitive.VolatileRead<int>(ref address);
    public static long VolatileRead(ref long address) => Primitive.VolatileRead<long>(ref address);
    public static object VolatileRead(ref object address) => Primitive.VolatileRead<object>(ref address);
    public static void VolatileWrite(ref int address, int value) => Primitive.VolatileWrite<int>(ref address, value);
    public static void VolatileWrite(ref long address, long value) => Primitive.VolatileWrite<long>(ref address, value);
    public static void VolatileWrite(ref object address, object value) => Primitive.VolatileWrite<object>(ref address, value);

    public void Abort() => throw new PlatformNotSupportedException("Thread abort is not supported on this platform.");
}

internal sealed class ThreadIds
{
    private bool isFirstTaken;
    private int last = 1;

    public int Next(bool isFromTheStart)
    {
        if (!isFromTheStart || isFirstTaken) return ++last;
        isFirstTaken = true;
        return 1;
    }
}
