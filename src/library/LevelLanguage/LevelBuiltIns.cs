using System.Collections.Concurrent;

namespace LevelLanguage;

/// <summary>What a level has and .NET lacks. Each level imports it.</summary>
[Inlined]
public static class LevelBuiltIns
{
    public static void critical_section() => Primitive.CriticalSection();
    public static void noncritical_section() => Primitive.NoncriticalSection();
    public static void progress() => Primitive.Progress();
    public static void failure_instruction() => Primitive.Fail("");
    public static void business_logic() { }

    /// <summary>A level's <c>Math.Abs</c>, which wraps where .NET's throws.</summary>
    public static int __Abs(int value) => value < 0 ? unchecked(-value) : value;
    public static long __Abs(long value) => value < 0 ? unchecked(-value) : value;
    public static float __Abs(float value) => Math.Abs(value);
    public static double __Abs(double value) => Math.Abs(value);
    public static decimal __Abs(decimal value) => Math.Abs(value);

    /// <summary>A level's arrays of objects start filled.</summary>
    public static T[] __Filled<T>(T[] items, Func<T> make)
    {
        for (int i = 0; i < items.Length; i++) items[i] = make();
        return items;
    }

    public static T Dequeue<T>(this ConcurrentQueue<T> queue) =>
        queue.TryDequeue(out T item) ? item : throw new InvalidOperationException("Queue empty.");
}
