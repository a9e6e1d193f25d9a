namespace System.Threading;

/// <summary>A read acquires and a write releases. Neither tears, and neither is a fence.</summary>
public static class Volatile
{
    public static bool Read(ref bool location) => Primitive.VolatileRead<bool>(ref location);
    public static byte Read(ref byte location) => Primitive.VolatileRead<byte>(ref location);
    public static sbyte Read(ref sbyte location) => Primitive.VolatileRead<sbyte>(ref location);
    public static short Read(ref short location) => Primitive.VolatileRead<short>(ref location);
    public static ushort Read(ref ushort location) => Primitive.VolatileRead<ushort>(ref location);
    public static int Read(ref int location) => Primitive.VolatileRead<int>(ref location);
    public static long Read(ref long location) => Primitive.VolatileRead<long>(ref location);
    public static uint Read(ref uint location) => Primitive.VolatileRead<uint>(ref location);
    public static ulong Read(ref ulong location) => Primitive.VolatileRead<ulong>(ref location);
    public static nint Read(ref nint location) => Primitive.VolatileRead<nint>(ref location);
    public static nuint Read(ref nuint location) => Primitive.VolatileRead<nuint>(ref location);
    public static float Read(ref float location) => Primitive.VolatileRead<float>(ref location);
    public static double Read(ref double location) => Primitive.VolatileRead<double>(ref location);
    public static T Read<T>(ref T location) where T : class => Primitive.VolatileRead<T>(ref location);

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
