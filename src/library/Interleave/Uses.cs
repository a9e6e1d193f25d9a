namespace Interleave;

/// <summary>Which details the program could ever look at. The library spends no step or state on the others.</summary>
/// <remarks>
/// Only the classes that the entry can reach are initialised, before the first state. So a member that shows a detail
/// calls <c>Note</c> of that detail's class below, whose initialiser sets the flag.
/// </remarks>
[Unshared]
internal static class Uses
{
    public static bool ThreadIdentity;
    public static bool TaskStatus;
    public static bool AsyncSemaphore;
    public static bool BarrierPhase;
    public static bool WaitingCounts;
    public static bool TryAdd;
    public static bool ReadyItems;
    public static bool Interrupt;
    public static bool BagOrder;
    public static bool ThreadOwnership;
    public static bool SpinCount;
    public static bool SpinYield;

    /// <summary>Whether the rest of an async method could tell that it has gone on from this thread to one of the pool's.</summary>
    public static bool ShowsHop => ThreadIdentity || ThreadOwnership || BagOrder || Thread.Self.context != null
        || (Thread.Self.task != null && (Thread.Self.task.CreationOptions & TaskCreationOptions.DenyChildAttach) == 0 && Thread.Self.task.Body != null);
}

internal static class UsesThreadIdentity
{
    private static readonly bool isNoted = Uses.ThreadIdentity = true;
    public static bool Note() => isNoted;
}

internal static class UsesTaskStatus
{
    private static readonly bool isNoted = Uses.TaskStatus = true;
    public static bool Note() => isNoted;
}

internal static class UsesAsyncSemaphore
{
    private static readonly bool isNoted = Uses.AsyncSemaphore = true;
    public static bool Note() => isNoted;
}

internal static class UsesBarrierPhase
{
    private static readonly bool isNoted = Uses.BarrierPhase = true;
    public static bool Note() => isNoted;
}

internal static class UsesWaitingCounts
{
    private static readonly bool isNoted = Uses.WaitingCounts = true;
    public static bool Note() => isNoted;
}

internal static class UsesTryAdd
{
    private static readonly bool isNoted = Uses.TryAdd = true;
    public static bool Note() => isNoted;
}

internal static class UsesReadyItems
{
    private static readonly bool isNoted = Uses.ReadyItems = true;
    public static bool Note() => isNoted;
}

internal static class UsesSpinCount
{
    private static readonly bool isNoted = Uses.SpinCount = true;
    public static bool Note() => isNoted;
}

internal static class UsesSpinYield
{
    private static readonly bool isNoted = Uses.SpinYield = true;
    public static bool Note() => isNoted;
}

internal static class UsesInterrupt
{
    private static readonly bool isNoted = Uses.Interrupt = true;
    public static bool Note() => isNoted;
}

internal static class UsesBagOrder
{
    private static readonly bool isNoted = Uses.BagOrder = true;
    public static bool Note() => isNoted;
}

internal static class UsesThreadOwnership
{
    private static readonly bool isNoted = Uses.ThreadOwnership = true;
    public static bool Note() => isNoted;
}
