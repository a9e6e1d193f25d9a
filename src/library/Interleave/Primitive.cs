namespace Interleave;

/// <summary>What the machine does itself. All else in the library is C# on top of these.</summary>
/// <remarks>
/// The library also has <c>atomic (o) { ... }</c>: one step, which is no fence and is never stale. It acquires what
/// <c>o</c> carries, and releases into it if it stores anything that is shared. In it, <c>await (condition);</c> makes
/// the whole block wait. It must not run the user's code, and what it stores is used only in such blocks.
/// </remarks>
internal static class Primitive
{
    // Objects.
    public static extern Type TypeOf(object value);
    public static extern string NameOf(Type type, bool full);
    /// <summary>A shallow copy, not yet sealed, of an object, an array or a coroutine. It takes no step.</summary>
    public static extern object Clone(object value);
    public static extern int IdentityHash(object value);
    /// <summary>The same function, on the same target or on closures of the same variables.</summary>
    public static extern bool SameCall(Delegate first, Delegate second);
    /// <summary>Whether another thread could reach it.</summary>
    public static extern bool IsShared(object value);
    public static extern int RankOf(Array array);
    public static extern int LengthOf(Array array, int dimension);
    /// <summary>Runs a coroutine to its next suspension, with the driver as its first parameter. False once it has returned.</summary>
    public static extern bool Resume(Coroutine coroutine, object driver);

    // Text. The caller checks each index.
    public static extern int StringLength(string text);
    public static extern char StringAt(string text, int index);
    public static extern string StringOf(char[] characters, int start, int length);
    public static extern string StringSlice(string text, int start, int length);
    public static extern string StringConcat(string first, string second);
    public static extern int StringCompare(string first, string second);
    public static extern string IntegerText(ulong magnitude);
    /// <summary>A finite magnitude as C prints it with 'e' or 'f'. Precision -1 is the shortest that reads back.</summary>
    public static extern string RealText(double magnitude, char style, int precision, bool isSingle);
    /// <summary>Of digits, with an optional point and exponent.</summary>
    public static extern double RealOf(string text, bool isSingle);
    /// <summary>The C function of that name, such as "sqrt" or "pow".</summary>
    public static extern double RealFunction(string name, double x, double y);

    // Memory. Each T is one slot.
    public static extern T VolatileRead<T>(ref readonly T location);
    public static extern void VolatileWrite<T>(ref T location, T value);
    public static extern T InterlockedRead<T>(ref readonly T location);
    /// <summary>This and the next four give the old value.</summary>
    public static extern T Exchange<T>(ref T location, T value);
    public static extern T CompareExchange<T>(ref T location, T value, T comparand);
    public static extern T Add<T>(ref T location, T value);
    public static extern T And<T>(ref T location, T value);
    public static extern T Or<T>(ref T location, T value);
    public static extern void Fence();

    // A collection that is not thread-safe keeps all its contents behind one field, so that it is one plain location.
    /// <summary>A plain read, and an unsafe call if the field's object is busy.</summary>
    public static extern T ReadContents<T>(ref T contents);
    /// <summary>The same, but never stale, and the object is then busy. Copy the contents before changing them if it is shared.</summary>
    public static extern T BeginChange<T>(ref T contents);
    /// <summary>A plain write, after which the object is not busy.</summary>
    public static extern void EndChange<T>(ref T contents, T changed);

    // Monitors. The caller checks for null, and that it holds the lock where it must.
    public static extern bool MonitorEnter(object gate, int milliseconds);
    public static extern void MonitorExit(object gate);
    /// <summary>Takes no step.</summary>
    public static extern bool MonitorIsHeld(object gate);
    /// <summary>Lets go of every level, joins the waiting line, and gives the number of levels.</summary>
    public static extern int MonitorBeginWait(object gate, int milliseconds);
    /// <summary>Takes the lock back once woken, and says whether by a pulse.</summary>
    public static extern bool MonitorEndWait(object gate, int levels);
    public static extern void MonitorPulse(object gate, bool all);

    // Threads.
    /// <summary>Starts a thread, and releases to it. It may be in an atomic block. The name is for traces, and may be null.</summary>
    public static extern void StartThread(Action body, object handle, bool isBackground, string name);
    /// <summary>Null for a thread that was there from the start, until it is set. Neither takes a step.</summary>
    public static extern object CurrentHandle();
    public static extern void SetCurrentHandle(object handle);
    /// <summary>Of the running thread with that handle, if there is one.</summary>
    public static extern void SetBackground(object handle, bool isBackground);
    /// <summary>What <c>await (condition);</c> calls if it is false.</summary>
    public static extern void Block();
    /// <summary>For a wait that can't succeed now: false for -1, and otherwise true. Past 0, the step is a timeout.</summary>
    public static extern bool TimesOut(int milliseconds);
    /// <summary>From 0 to count - 1. More than 256 is a cut.</summary>
    public static extern int Choose(long count);
    /// <summary>The header `Pool`, or 0 for no limit.</summary>
    public static extern int PoolLimit();

    // Hints about the next atomic block, if it is on that task. They change no behaviour, but let a search take fewer steps.
    /// <summary>The block completes the task.</summary>
    public static extern void NextCompletes(object task);
    /// <summary>
    /// The block changes nothing if the task is complete, and otherwise leaves a continuation that may always go to the pool, and that
    /// can't tell which pool thread it is on. <c>owner</c> will complete the task, and <c>waiter</c> is what awaits it. Both may be null.
    /// </summary>
    public static extern void NextAwaits(object task, object owner, object waiter);

    /// <summary>The thread now waits, with no timeout, for the task that <c>owner</c> will complete.</summary>
    public static extern void NextWaitsFor(object owner);
    /// <summary>
    /// At the start of a block. Had it come before a completion that it sees, it would have blocked, or done only what it can do now.
    /// </summary>
    public static extern void OnlyWaits();
    /// <summary>This step only ends a background thread that nothing waits for, and would in every later state too.</summary>
    public static extern void IsMoot();

    // What the checker sees.
    public static extern void Print(string text);
    public static extern void Fail(string message);
    public static extern void Exit();
    /// <summary>The step is not taken, and the verdict can't be `safe`.</summary>
    public static extern void Cut(string cause);
    /// <summary>Adds a remark, such as why a continuation runs here, to this step's row in a trace.</summary>
    public static extern void Remark(string text);
    /// <summary>The verdict names this among its assumptions.</summary>
    public static extern void Assume(string text);
    /// <summary>Before a Block(), adds a link to the account of what the thread waits for. "{0}" stands for the subject.</summary>
    public static extern void WaitsFor(string text, object subject);
    /// <summary>True only while that account is made, by a step that is known to block and is then undone.</summary>
    public static extern bool IsExplaining();
    /// <summary>For that account only: of the objects that refer to the target, the one at that index, or null past the last.</summary>
    public static extern object HolderOf(object target, int index);

    // For Callers. None of these is an access, so a step may make one before or after its own.
    /// <summary>Ends the step here.</summary>
    public static extern void Pause();
    /// <summary>As Choose, but of any size, and if the step goes on to block then the choice was never made.</summary>
    public static extern int Pick(int count);
    /// <summary>Adds the code, a space and the text to the move's output, between marks.</summary>
    public static extern void Report(int code, string text);

    // Levels.
    public static extern void CriticalSection();
    public static extern void NoncriticalSection();
    public static extern void Progress();
}
