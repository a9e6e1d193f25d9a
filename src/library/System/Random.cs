namespace System;

/// <summary>A choice: every value is tried, seeded or not. A choice among more than 256 values is a cut.</summary>
public class Random
{
    public Random() { }
    public Random(int Seed) { }

    public static Random Shared { get; } = new Random();

    public virtual int Next() => Primitive.Choose(int.MaxValue);
    /// <summary>From 0 to maxValue - 1.</summary>
    public virtual int Next(int maxValue) => (int)Among(0, Limit(maxValue));
    /// <summary>From minValue to maxValue - 1.</summary>
    public virtual int Next(int minValue, int maxValue) => (int)Among(minValue, maxValue);
    public virtual long NextInt64() => Primitive.Choose(long.MaxValue);
    public virtual long NextInt64(long maxValue) => Among(0, Limit(maxValue));
    public virtual long NextInt64(long minValue, long maxValue) => Among(minValue, maxValue);
    public virtual double NextDouble() => AnyFraction();
    public virtual float NextSingle() => (float)AnyFraction();

    public virtual void NextBytes(byte[] buffer)
    {
        Check.NotNull(buffer, "buffer");
        for (int i = 0; i < buffer.Length; i++) buffer[i] = (byte)Primitive.Choose(256);
    }

    /// <summary>Puts the values in any order.</summary>
    public void Shuffle<T>(T[] values)
    {
        Check.NotNull(values, "values");
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            if (other == i) continue;
            T value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }

    // For a value that is only a delay. A positive one may run out at any moment, so it stands for all from 0 up.
    // A derived class may have overridden the method, so it is asked.
    internal int NextDelay() => IsPlain ? 1 : Next();
    internal int NextDelay(int maxValue) => IsPlain && maxValue > 0 ? maxValue - 1 : Next(maxValue);
    internal int NextDelay(int minValue, int maxValue) =>
        IsPlain && minValue >= 0 && maxValue > minValue ? maxValue - 1 : Next(minValue, maxValue);
    internal double NextDoubleDelay() => IsPlain ? 0.999 : NextDouble();

    private bool IsPlain => GetType() == typeof(Random);

    private static long Limit(long maxValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(maxValue, "maxValue");
        return maxValue;
    }

    private static long Among(long minValue, long maxValue)
    {
        if (minValue > maxValue)
            throw new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");
        long count = maxValue - minValue;
        return count == 0 || count == 1 ? minValue : minValue + Primitive.Choose(count < 0 ? long.MaxValue : count);
    }

    private static double AnyFraction()
    {
        Primitive.Cut("a random fraction is a choice among more than 256 values");
        return 0;
    }
}
