namespace System;

/// <summary>The garbage collector. There are no finalizers or weak references, so nothing here has an effect.</summary>
public static class GC
{
    public static void Collect() { }
    public static void WaitForPendingFinalizers() { }
    public static void KeepAlive(object obj) { }
    public static void SuppressFinalize(object obj) { Check.NotNull(obj, "obj"); }
}
