int i = int.MaxValue;
long l = 5;
uint u = 0;
ulong w = 12;
double d = 1.5;
float f = 2;
byte b = 7;
bool flag = false;
string text = "a";
object box = null;
var day = DayOfRest.Saturday;
Console.WriteLine($"{Interlocked.Increment(ref i)} {Interlocked.Decrement(ref i)} {Interlocked.Add(ref i, -7)} {Interlocked.And(ref i, 255)} {Interlocked.Or(ref i, 1)} {i}");
Console.WriteLine($"{Interlocked.Increment(ref l)} {Interlocked.Decrement(ref l)} {Interlocked.Add(ref l, 1L << 40)} {Interlocked.Read(ref l)} {Interlocked.Exchange(ref l, -1)} {l}");
Console.WriteLine($"{Interlocked.Decrement(ref u)} {Interlocked.Increment(ref u)} {Interlocked.Decrement(ref w)} {Interlocked.Or(ref w, 4)} {Interlocked.Read(ref w)}");
Console.WriteLine($"{Interlocked.CompareExchange(ref i, 1, 0)} {Interlocked.CompareExchange(ref i, 1, 249)} {i} {Interlocked.Exchange(ref i, -1)} {Interlocked.CompareExchange(ref i, 3, -1)} {i}");
Console.WriteLine($"{Interlocked.CompareExchange(ref d, 2.5, 1.5)} {Interlocked.Exchange(ref d, 0.0)} {Interlocked.CompareExchange(ref d, 9, -0.0)} {d} {Interlocked.Exchange(ref f, 3)} {f}");
Console.WriteLine($"{Interlocked.Exchange(ref b, (byte)200)} {b} {Interlocked.Exchange(ref flag, true)} {flag} {Interlocked.CompareExchange(ref day, DayOfRest.Sunday, DayOfRest.Saturday)} {day}");
Console.WriteLine($"{Interlocked.Exchange(ref text, "b")} {Interlocked.CompareExchange(ref text, "c", null)} {Interlocked.CompareExchange(ref box, text, null) == null} {box}");
Interlocked.MemoryBarrier();
Volatile.Write(ref i, 4);
Volatile.Write(ref l, 5);
Volatile.Write(ref d, 6.5);
Volatile.Write(ref flag, false);
Volatile.Write(ref text, "z");
Console.WriteLine($"{Volatile.Read(in i)} {Interlocked.Read(in l)} {Volatile.Read(ref d)} {Volatile.Read(ref flag)} {Volatile.Read(ref text)} {Volatile.Read(ref b)}");

enum DayOfRest { Saturday, Sunday }
