static string Try<T>(Func<T> compute)
{
    try { return compute().ToString(); }
    catch (ArithmeticException e) { return e.GetType().Name; }
}

int most = int.MaxValue, least = int.MinValue, minusOne = -1, zero = 0;
Console.WriteLine($"{most + 1} {Try(() => checked(most + 1))} {Try(() => checked(-least))} {-least} {Try(() => least / minusOne)} {Try(() => least % minusOne)} {Try(() => 1 / zero)}");
Console.WriteLine($"{-7 / 2} {-7 % 3} {minusOne >> 1} {minusOne >>> 1} {1 << 33 + zero} {1L << 33 + zero} {~zero} {(uint)minusOne / 2} {(ulong)minusOne % 10}");
byte b = 250; sbyte sb = -128; short s = short.MaxValue; ushort us = 0; char c = 'y';
b += 10; sb--; s++; us--; c++;
Console.WriteLine($"{b} {sb} {s} {us} {c} {c + 1} {(char)(c - 25)} {b * 1000} {Try(() => { checked { return us++; } })}");
uint u = 3; long l = long.MinValue; ulong ul = ulong.MaxValue; nint n = 5; nuint un = 7;
Console.WriteLine($"{u - 4} {u - 4L} {-u} {u + minusOne} {l - 1} {ul + 2} {n * -2} {un << 2} {Try(() => checked(u - 4))} {Try(() => checked(l * 2))} {Try(() => checked((long)ul))}");
double nan = double.NaN, big = 1e20, half = -2.5; float tenth = 0.1f;
Console.WriteLine($"{(int)big} {(int)-big} {(int)nan} {(long)half} {(uint)half} {(ulong)big} {Try(() => checked((int)big))} {Try(() => checked((byte)(half / 5)))}");
Console.WriteLine($"{nan == nan + 0} {nan < 1} {!(nan >= 1)} {nan.Equals(nan)} {half % 2} {tenth + tenth * 2} {(double)tenth} {(float)big} {(float)ul} {16777217 + zero + 0f}");
Console.WriteLine($"{0.1 + 0.2} {1 / 3f} {double.IsInfinity(1 / (double)zero)} {-0.0 * 1} {1e15} {123456789.125} {1e-5}");
decimal price = 19.99m;
Console.WriteLine($"{price * 3} {price / 4} {1m / 3} {0.1m + 0.2m == 0.3m} {(int)price} {(double)price} {price + 1} {-price:F1} {1.50m} {Try(() => price / zero)}");
Console.WriteLine($"{0xFF_FF} {0b1010} {1_000UL} {sizeof(long)} {'\u0041'}{'\x42'} {true ^ true} {true & !false | false}");
const long Folded = (1L << 40) / 3 + 'a';
Console.WriteLine(Folded + " " + unchecked((int)Folded) + " " + (5 > zero ? 1 : 2.5));
