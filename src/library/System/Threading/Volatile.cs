namespace System.Threading;

/// <summary>A read acquires and a write releases. Neither tears, and neither is a fence.</summary>
public static class Volatile
{
    public static bool Read(ref readonly bool location) => Primitive.VolatileRead<bool>(in location);
    public static byte Read(ref readonly byte location) => Primitive.VolatileRead<byte>(in location);
    public static sbyte Read(ref readonly sbyte location) => Primitive.VolatileRead<sbyte>(in location);
    public static short Read(ref readonly short location) => Primitive.VolatileRead<short>(in location);
    public static ushort Read(ref readonly ushort location) => Primitive.VolatileRead<ushort>(in location);
    public static int Read(ref readonly int location) => Primitive.VolatileRead<int>(in location);
    public static long Read(ref readonly long location) => Primitive.VolatileRead<long>(in location);
    public static uint Read(ref readonly uint location) => Primitive.VolatileRead<uint>(in location);
    public static ulong Read(ref readonly ulong location) => Primitive.VolatileRead<ulong>(in location);
    public static nint Read(ref readonly nint location) => Primitive.VolatileRead<nint>(in location);
    public static nuint Read(ref readonly nuint location) => Primitive.VolatileRead<nuint>(in location);
    public static float Read(ref readonly float location) => Primitive.VolatileRead<float>(in location);
    public static double Read(ref readonly double location) => Primitive.VolatileRead<double>(in location);
    public static T Read<T>(ref readonly T location) where T : class => Primitive.VolatileRead<T>(in location);

    public static void Write(ref bool location, bool value) => Primitive.VolatileWrite<bool>(ref location, value);
    public static void Write(ref byte location, byte value) => Primitive.VolatileWrite<byte>(ref location, value);
    public static void Write(ref sbyte location, sbyte value) => Primitive.VolatileWrite<sbyte>(ref location, value);
    public static void Write(ref short location, short value) => Primitive.VolatileWrite<short>(ref location, value);
    public static void Write(ref ushort location, ushort value) => Primitive.VolatileWrite<ushort>(ref location, value);
    public static void Write(ref int location, int value) => Primitive.VolatileWrite<int>(ref location, value);
    public static void Write(ref long location, long value) => Primitive.VolatileWrite<long>(ref location, value);
    public static void Write(ref uint location, uint value) => Primitive.VolatileWrite<uint>(ref location, value);
    public static void Write(ref ulong location, ulong value) => Primitive.VolatileWrite<ulong>(ref location, value);
    public static void Write(ref nint location, nint value) => Primitive.VolatileWrite<nint>(ref location, value);
    public static void Write(ref nuint location, nuint value) => Primitive.VolatileWrite<nuint>(ref location, value);
    public static void Write(ref float location, float value) => Primitive.VolatileWrite<float>(ref location, value);
    public static void Write(ref double location, double value) => Primitive.VolatileWrite<double>(ref location, value);
    public static void Write<T>(ref T location, T value) where T : class => Primitive.VolatileWrite<T>(ref location, value);
}
