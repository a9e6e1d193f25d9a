namespace System.Threading;

/// <summary>Each call is one step, with a full fence before and after it.</summary>
public static class Interlocked
{
    public static int Increment(ref int location) => Primitive.Add<int>(ref location, 1) + 1;
    public static int Decrement(ref int location) => Primitive.Add<int>(ref location, -1) - 1;
    public static int Add(ref int location1, int value) => Primitive.Add<int>(ref location1, value) + value;
    public static int And(ref int location1, int value) => Primitive.And<int>(ref location1, value);
    public static int Or(ref int location1, int value) => Primitive.Or<int>(ref location1, value);

    public static long Increment(ref long location) => Primitive.Add<long>(ref location, 1) + 1;
    public static long Decrement(ref long location) => Primitive.Add<long>(ref location, -1L) - 1;
    public static long Add(ref long location1, long value) => Primitive.Add<long>(ref location1, value) + value;
    public static long And(ref long location1, long value) => Primitive.And<long>(ref location1, value);
    public static long Or(ref long location1, long value) => Primitive.Or<long>(ref location1, value);

    public static uint Increment(ref uint location) => Primitive.Add<uint>(ref location, 1) + 1;
    public static uint Decrement(ref uint location) => Primitive.Add<uint>(ref location, uint.MaxValue) - 1;
    public static uint Add(ref uint location1, uint value) => Primitive.Add<uint>(ref location1, value) + value;
    public static uint And(ref uint location1, uint value) => Primitive.And<uint>(ref location1, value);
    public static uint Or(ref uint location1, uint value) => Primitive.Or<uint>(ref location1, value);

    public static ulong Increment(ref ulong location) => Primitive.Add<ulong>(ref location, 1) + 1;
    public static ulong Decrement(ref ulong location) => Primitive.Add<ulong>(ref location, ulong.MaxValue) - 1;
    public static ulong Add(ref ulong location1, ulong value) => Primitive.Add<ulong>(ref location1, value) + value;
    public static ulong And(ref ulong location1, ulong value) => Primitive.And<ulong>(ref location1, value);
    public static ulong Or(ref ulong location1, ulong value) => Primitive.Or<ulong>(ref location1, value);

    public static long Read(ref readonly long location) => Primitive.InterlockedRead<long>(in location);
    public static ulong Read(ref readonly ulong location) => Primitive.InterlockedRead<ulong>(in location);

    public static int Exchange(ref int location1, int value) => Primitive.Exchange<int>(ref location1, value);
    public static long Exchange(ref long location1, long value) => Primitive.Exchange<long>(ref location1, value);
    public static uint Exchange(ref uint location1, uint value) => Primitive.Exchange<uint>(ref location1, value);
    public static ulong Exchange(ref ulong location1, ulong value) => Primitive.Exchange<ulong>(ref location1, value);
    public static byte Exchange(ref byte location1, byte value) => Primitive.Exchange<byte>(ref location1, value);
    public static sbyte Exchange(ref sbyte location1, sbyte value) => Primitive.Exchange<sbyte>(ref location1, value);
    public static short Exchange(ref short location1, short value) => Primitive.Exchange<short>(ref location1, value);
    public static ushort Exchange(ref ushort location1, ushort value) => Primitive.Exchange<ushort>(ref location1, value);
    public static float Exchange(ref float location1, float value) => Primitive.Exchange<float>(ref location1, value);
    public static double Exchange(ref double location1, double value) => Primitive.Exchange<double>(ref location1, value);
    public static object Exchange(ref object location1, object value) => Primitive.Exchange<object>(ref location1, value);
    public static T Exchange<T>(ref T location1, T value) => Primitive.Exchange<T>(ref location1, value);

    public static int CompareExchange(ref int location1, int value, int comparand) =>
        Primitive.CompareExchange<int>(ref location1, value, comparand);
    public static long CompareExchange(ref long location1, long value, long comparand) =>
        Primitive.CompareExchange<long>(ref location1, value, comparand);
    public static uint CompareExchange(ref uint location1, uint value, uint comparand) =>
        Primitive.CompareExchange<uint>(ref location1, value, comparand);
    public static ulong CompareExchange(ref ulong location1, ulong value, ulong comparand) =>
        Primitive.CompareExchange<ulong>(ref location1, value, comparand);
    public static byte CompareExchange(ref byte location1, byte value, byte comparand) =>
        Primitive.CompareExchange<byte>(ref location1, value, comparand);
    public static sbyte CompareExchange(ref sbyte location1, sbyte value, sbyte comparand) =>
        Primitive.CompareExchange<sbyte>(ref location1, value, comparand);
    public static short CompareExchange(ref short location1, short value, short comparand) =>
        Primitive.CompareExchange<short>(ref location1, value, comparand);
    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand) =>
        Primitive.CompareExchange<ushort>(ref location1, value, comparand);
    public static float CompareExchange(ref float location1, float value, float comparand) =>
        Primitive.CompareExchange<float>(ref location1, value, comparand);
    public static double CompareExchange(ref double location1, double value, double comparand) =>
        Primitive.CompareExchange<double>(ref location1, value, comparand);
    public static object CompareExchange(ref object location1, object value, object comparand) =>
        Primitive.CompareExchange<object>(ref location1, value, comparand);
    public static T CompareExchange<T>(ref T location1, T value, T comparand) =>
        Primitive.CompareExchange<T>(ref location1, value, comparand);

    public static void MemoryBarrier() => Primitive.Fence();
}
