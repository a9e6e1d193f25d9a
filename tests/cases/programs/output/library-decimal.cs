decimal[] values = [0m, 1.00m, -3m, 0.1m, 12345.6789m, 0.0000000000000000000000000007m, -18446744073709551616.5m, decimal.MaxValue];
foreach (decimal a in values)
    foreach (decimal b in values)
        Show(Safe(() => a + b), Safe(() => a - b), Safe(() => a * b), Safe(() => a / b), Safe(() => a % b), a.CompareTo(b));

foreach (decimal d in new[] { 2.5m, -3.50m, 1.005m, -0.4m })
    Show(Math.Floor(d), Math.Ceiling(d), Math.Truncate(d), Math.Round(d), Math.Round(d, 2), Math.Round(d, MidpointRounding.AwayFromZero), Math.Round(d, 2, MidpointRounding.AwayFromZero), d.Scale);

decimal count = 1.5m;
count++;
Show(count--, +count, -count, count == 1.50m, count != 1m, count < 2, count <= 1, count > 1, count >= 2, count.GetHashCode() == 1.500m.GetHashCode());
Show((sbyte)count, (byte)count, (short)count, (ushort)count, (int)-count, (uint)count, (long)count, (ulong)count, (char)(count + 64), (float)count, (double)count);
Show((decimal)(sbyte)-count, (decimal)(byte)count, (decimal)(short)count, (decimal)(ushort)count, (decimal)(char)count, (decimal)(uint)count, new decimal(long.MinValue), new decimal(3), new decimal(3u));
foreach (double real in new[] { 0.1, 1.0 / 3, -1e20, 1e-30 }) Show((decimal)real, (decimal)(float)real);
Show(decimal.Add(1, 2), decimal.Subtract(1, 2), decimal.Multiply(2, 3), decimal.Divide(1, 8), decimal.Negate(decimal.MinusOne), decimal.ToInt32(7.9m), decimal.ToInt64(7.9m), decimal.ToDouble(7.9m));
Show(decimal.Parse("0.12345678901234567890123456789012345"), new decimal(1, 0, 0, true, 2), decimal.Zero, decimal.One);
Try(() => (int)values[^1]);
Try(() => (decimal)Math.Pow(10, 30));

static object Safe(Func<decimal> code)
{
    try { return code(); }
    catch (ArithmeticException e) { return e.GetType().Name; }
}

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
