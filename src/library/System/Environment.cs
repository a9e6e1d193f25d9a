namespace System;

/// <summary>The process, and the machine that it runs on.</summary>
public static class Environment
{
    // Whichever thread asks first makes the same choice, so the order does not matter, and this orders nothing.
    [Unshared] private static int processors;

    public static string NewLine => "\n";
    public static int CurrentManagedThreadId => Thread.CurrentThread.ManagedThreadId;

    /// <summary>1 or 2, chosen once in a run.</summary>
    public static int ProcessorCount
    {
        get
        {
            if (processors == 0)
            {
                // Other threads may run before the choice is made.
                int chosen = 1 + Primitive.Choose(2);
                if (processors == 0) processors = chosen;
                Primitive.Assume("Environment.ProcessorCount is 1 or 2");
            }
            return processors;
        }
    }

    /// <summary>Ends every thread.</summary>
    public static void Exit(int exitCode) { Primitive.Exit(); }
    /// <summary>A failure that nothing catches.</summary>
    public static void FailFast(string message) { Primitive.Fail(message ?? ""); }
    public static void FailFast(string message, Exception exception) { FailFast(message); }
}
