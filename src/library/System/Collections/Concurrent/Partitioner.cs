namespace System.Collections.Concurrent;

/// <summary>Splits a range into pieces for <c>Parallel.ForEach</c>.</summary>
public static class Partitioner
{
    // With no size given, .NET aims at this many pieces for each processor.
    private const int PiecesEach = 3;

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive) =>
        Create(fromInclusive, toExclusive, (int)DefaultSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive) =>
        Create(fromInclusive, toExclusive, DefaultSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive, int rangeSize) =>
        Split<Tuple<int, int>>(fromInclusive, toExclusive, rangeSize, (long from, long to) => new Tuple<int, int>((int)from, (int)to));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive, long rangeSize) =>
        Split<Tuple<long, long>>(fromInclusive, toExclusive, rangeSize, (long from, long to) => new Tuple<long, long>(from, to));

    private static long DefaultSize(long from, long to) => Math.Max(1L, (to - from) / (Environment.ProcessorCount * PiecesEach));

    private static OrderablePartitioner<T> Split<T>(long from, long to, long size, Func<long, long, T> piece)
    {
        if (to <= from) throw new ArgumentOutOfRangeException("toExclusive");
        if (size <= 0) throw new ArgumentOutOfRangeException("rangeSize");
        Chain<T> reversed = null;
        for (long start = from; start < to; start = to - start > size ? start + size : to)
            reversed = new Chain<T>(piece(start, to - start > size ? start + size : to), reversed);
        return new OrderablePartitioner<T>(Chain.Reverse<T>(reversed));
    }
}

public class OrderablePartitioner<TSource>
{
    internal readonly Chain<TSource> pieces;

    internal OrderablePartitioner(Chain<TSource> pieces) { this.pieces = pieces; }
}
