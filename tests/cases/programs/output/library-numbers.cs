using System.Globalization;
using System.Numerics;

var culture = CultureInfo.InvariantCulture;
Number<sbyte>(sbyte.MinValue, sbyte.MaxValue, sbyte.Parse, sbyte.TryParse, sbyte.Parse("7", culture).ToString(culture) + sbyte.TryParse("8", culture, out _));
Number<byte>(byte.MinValue, byte.MaxValue, byte.Parse, byte.TryParse, byte.Parse("7", culture).ToString(culture) + byte.TryParse("8", culture, out _));
Number<short>(short.MinValue, short.MaxValue, short.Parse, short.TryParse, short.Parse("7", culture).ToString(culture) + short.TryParse("8", culture, out _));
Number<ushort>(ushort.MinValue, ushort.MaxValue, ushort.Parse, ushort.TryParse, ushort.Parse("7", culture).ToString(culture) + ushort.TryParse("8", culture, out _));
Number<int>(int.MinValue, int.MaxValue, int.Parse, int.TryParse, int.Parse("7", culture).ToString(culture) + int.TryParse("8", culture, out _));
Number<uint>(uint.MinValue, uint.MaxValue, uint.Parse, uint.TryParse, uint.Parse("7", culture).ToString(culture) + uint.TryParse("8", culture, out _));
Number<long>(long.MinValue, long.MaxValue, long.Parse, long.TryParse, long.Parse("7", culture).ToString(culture) + long.TryParse("8", culture, out _));
Number<ulong>(ulong.MinValue, ulong.MaxValue, ulong.Parse, ulong.TryParse, ulong.Parse("7", culture).ToString(culture) + ulong.TryParse("8", culture, out _));
Number<nint>(nint.MinValue, nint.MaxValue, nint.Parse, nint.TryParse, nint.Parse("7", culture).ToString(culture) + nint.TryParse("8", culture, out _));
Number<nuint>(nuint.MinValue, nuint.MaxValue, nuint.Parse, nuint.TryParse, nuint.Parse("7", culture).ToString(culture) + nuint.TryParse("8", culture, out _));
Number<float>(float.MinValue, float.MaxValue, float.Parse, float.TryParse, float.Parse("7", culture).ToString(culture) + float.TryParse("8", culture, out _));
Number<double>(double.MinValue, double.MaxValue, double.Parse, double.TryParse, double.Parse("7", culture).ToString(culture) + double.TryParse("8", culture, out _));
Number<decimal>(decimal.MinValue, decimal.MaxValue, decimal.Parse, decimal.TryParse, decimal.Parse("7", culture).ToString(culture) + decimal.TryParse("8", culture, out _));
Show(sbyte.Max(1, 2), sbyte.Min(1, 2), sbyte.Clamp(9, 1, 5), sbyte.IsEvenInteger(2), sbyte.IsOddInteger(2), sbyte.Abs(-3));
Show(byte.Max(1, 2), byte.Min(1, 2), byte.Clamp(9, 1, 5), byte.IsEvenInteger(2), byte.IsOddInteger(2));
Show(short.Max(1, 2), short.Min(1, 2), short.Clamp(9, 1, 5), short.IsEvenInteger(2), short.IsOddInteger(2), short.Abs(-3));
Show(ushort.Max(1, 2), ushort.Min(1, 2), ushort.Clamp(9, 1, 5), ushort.IsEvenInteger(2), ushort.IsOddInteger(2));
Show(int.Max(1, 2), int.Min(1, 2), int.Clamp(9, 1, 5), int.IsEvenInteger(2), int.IsOddInteger(2), int.Abs(-3));
Show(uint.Max(1, 2), uint.Min(1, 2), uint.Clamp(9, 1, 5), uint.IsEvenInteger(2), uint.IsOddInteger(2));
Show(long.Max(1, 2), long.Min(1, 2), long.Clamp(9, 1, 5), long.IsEvenInteger(2), long.IsOddInteger(2), long.Abs(-3));
Show(ulong.Max(1, 2), ulong.Min(1, 2), ulong.Clamp(9, 1, 5), ulong.IsEvenInteger(2), ulong.IsOddInteger(2));
foreach (float x in new[] { -0.0f, 1, float.NaN, float.NegativeInfinity })
    Show(float.IsNaN(x), float.IsFinite(x), float.IsInfinity(x), float.IsPositiveInfinity(x), float.IsNegativeInfinity(x), x.Equals(x), x.CompareTo(0), float.Abs(x), float.Max(x, 0), float.Min(x, 0));
foreach (double x in new[] { -0.0f, 1, double.NaN, double.NegativeInfinity })
    Show(double.IsNaN(x), double.IsFinite(x), double.IsInfinity(x), double.IsPositiveInfinity(x), double.IsNegativeInfinity(x), x.Equals(x), x.CompareTo(0), double.Abs(x), double.Max(x, 0), double.Min(x, 0));
Show(bool.Parse(" TRUE "), bool.TryParse("no", out _), bool.TrueString, bool.FalseString, true.CompareTo(false), false.CompareTo((object)true), true.Equals((object)true), true.GetHashCode());
Show(5.GetHashCode(), (-5L).GetHashCode(), 'a'.GetHashCode(), nint.Size, nuint.Zero, culture.Name, CultureInfo.CurrentCulture);
Try(() => bool.Parse("maybe"));
Try(() => 1.CompareTo("1"));

Show(Math.Sign(-2), Math.Sign(2L), Math.Sign(0f), Math.Sign(-1m), Math.BigMul(int.MaxValue, 2), Math.DivRem(7, -2), Math.DivRem(7L, 2L), Math.DivRem(7, 2, out int rest), rest, Math.DivRem(9L, 2L, out _));
Show(Math.Clamp(2.5, 0, 1), Math.Clamp(-1f, 0, 1), Math.Clamp(3m, 0, 5), Math.Max(1m, 2m), Math.Min(1m, 2m), Math.Abs(-1.5m), Math.CopySign(2, -0.0), Math.PI, Math.E, Math.Tau);
foreach (double x in new[] { 0.5, 1.5, -2.5, -0.2, 2.675 })
    Show(Math.Floor(x), Math.Ceiling(x), Math.Truncate(x), Math.Round(x), Math.Round(x, 2), All(Enum.GetValues<MidpointRounding>().Select(mode => Math.Round(x, mode))));
Show(All(new[] { Math.Sqrt(2), Math.Cbrt(27), Math.Pow(2, 10), Math.Exp(1), Math.Log(2), Math.Log(8, 2), Math.Log2(8), Math.Log10(100), Math.Sin(1), Math.Cos(1), Math.Tan(1), Math.Asin(1), Math.Acos(0), Math.Atan(1), Math.Atan2(1, 2), Math.Sinh(1), Math.Cosh(1), Math.Tanh(1) }.Select(x => x.ToString("F6"))));
Show(All(new[] { MathF.Abs(-1), MathF.Max(1, 2), MathF.Min(1, 2), MathF.Sign(-3), MathF.Floor(1.5f), MathF.Ceiling(1.5f), MathF.Truncate(1.5f), MathF.Round(2.5f), MathF.Round(2.5f, MidpointRounding.AwayFromZero), MathF.Round(1.234f, 2), MathF.Sqrt(2), MathF.Pow(2, 3), MathF.Exp(1), MathF.Log(2), MathF.Log2(8), MathF.Log10(10), MathF.Sin(1), MathF.Cos(1), MathF.Tan(1), MathF.Atan2(1, 2), MathF.PI, MathF.E, MathF.Tau }.Select(x => x.ToString("F3"))));
Show(Math.Abs((nint)(-2)), Math.Max((nint)1, 2), Math.Min((nint)1, 2), Math.Max((nuint)1, 2), Math.Min((nuint)1, 2), Math.Clamp((nint)5, 0, 3), Math.Clamp((nuint)5, 0, 3), Math.Sign((nint)(-4)));
Show(BitConverter.DoubleToInt64Bits(-1.5), BitConverter.Int64BitsToDouble(1), 1.5.GetHashCode(), double.IsNegative(-0.0), float.IsNegative(1));
foreach (uint bits in new uint[] { 0, 1, 12, 1 << 20, uint.MaxValue })
{
    ulong wide = (ulong)bits << 32;
    Show(BitOperations.PopCount(bits), BitOperations.LeadingZeroCount(bits), BitOperations.TrailingZeroCount(bits), BitOperations.Log2(bits), BitOperations.RoundUpToPowerOf2(bits), BitOperations.IsPow2(bits), BitOperations.IsPow2((int)bits), BitOperations.TrailingZeroCount((int)bits));
    Show(BitOperations.PopCount(wide), BitOperations.LeadingZeroCount(wide), BitOperations.TrailingZeroCount(wide), BitOperations.Log2(wide), BitOperations.RoundUpToPowerOf2(wide), BitOperations.IsPow2(wide), BitOperations.IsPow2((long)wide), BitOperations.TrailingZeroCount((long)wide));
}
Try(() => Math.Abs(int.MinValue));
Try(() => Math.Clamp(1, 3, 2));
Try(() => Math.Sign(double.NaN));
Try(() => Math.Round(1.0, 16));

Show(Convert.ToBoolean(true), Convert.ToBoolean(3), Convert.ToBoolean(4u), Convert.ToBoolean(5UL), Convert.ToBoolean(2.5), Convert.ToBoolean(1.5f), Convert.ToBoolean(3.5m), Convert.ToBoolean("true"), Convert.ToBoolean((object)7.5), Convert.ToBoolean((object)(byte)8));
Show(Convert.ToSByte(true), Convert.ToSByte(3), Convert.ToSByte(4u), Convert.ToSByte(5UL), Convert.ToSByte(2.5), Convert.ToSByte(1.5f), Convert.ToSByte(3.5m), Convert.ToSByte("12"), Convert.ToSByte((object)7.5), Convert.ToSByte((object)(byte)8));
Show(Convert.ToByte(true), Convert.ToByte(3), Convert.ToByte(4u), Convert.ToByte(5UL), Convert.ToByte(2.5), Convert.ToByte(1.5f), Convert.ToByte(3.5m), Convert.ToByte("12"), Convert.ToByte((object)7.5), Convert.ToByte((object)(byte)8));
Show(Convert.ToInt16(true), Convert.ToInt16(3), Convert.ToInt16(4u), Convert.ToInt16(5UL), Convert.ToInt16(2.5), Convert.ToInt16(1.5f), Convert.ToInt16(3.5m), Convert.ToInt16("12"), Convert.ToInt16((object)7.5), Convert.ToInt16((object)(byte)8));
Show(Convert.ToUInt16(true), Convert.ToUInt16(3), Convert.ToUInt16(4u), Convert.ToUInt16(5UL), Convert.ToUInt16(2.5), Convert.ToUInt16(1.5f), Convert.ToUInt16(3.5m), Convert.ToUInt16("12"), Convert.ToUInt16((object)7.5), Convert.ToUInt16((object)(byte)8));
Show(Convert.ToInt32(true), Convert.ToInt32(3), Convert.ToInt32(4u), Convert.ToInt32(5UL), Convert.ToInt32(2.5), Convert.ToInt32(1.5f), Convert.ToInt32(3.5m), Convert.ToInt32("12"), Convert.ToInt32((object)7.5), Convert.ToInt32((object)(byte)8));
Show(Convert.ToUInt32(true), Convert.ToUInt32(3), Convert.ToUInt32(4u), Convert.ToUInt32(5UL), Convert.ToUInt32(2.5), Convert.ToUInt32(1.5f), Convert.ToUInt32(3.5m), Convert.ToUInt32("12"), Convert.ToUInt32((object)7.5), Convert.ToUInt32((object)(byte)8));
Show(Convert.ToInt64(true), Convert.ToInt64(3), Convert.ToInt64(4u), Convert.ToInt64(5UL), Convert.ToInt64(2.5), Convert.ToInt64(1.5f), Convert.ToInt64(3.5m), Convert.ToInt64("12"), Convert.ToInt64((object)7.5), Convert.ToInt64((object)(byte)8));
Show(Convert.ToUInt64(true), Convert.ToUInt64(3), Convert.ToUInt64(4u), Convert.ToUInt64(5UL), Convert.ToUInt64(2.5), Convert.ToUInt64(1.5f), Convert.ToUInt64(3.5m), Convert.ToUInt64("12"), Convert.ToUInt64((object)7.5), Convert.ToUInt64((object)(byte)8));
Show(Convert.ToSingle(true), Convert.ToSingle(3), Convert.ToSingle(4u), Convert.ToSingle(5UL), Convert.ToSingle(2.5), Convert.ToSingle(1.5f), Convert.ToSingle(3.5m), Convert.ToSingle("12"), Convert.ToSingle((object)7.5), Convert.ToSingle((object)(byte)8));
Show(Convert.ToDouble(true), Convert.ToDouble(3), Convert.ToDouble(4u), Convert.ToDouble(5UL), Convert.ToDouble(2.5), Convert.ToDouble(1.5f), Convert.ToDouble(3.5m), Convert.ToDouble("12"), Convert.ToDouble((object)7.5), Convert.ToDouble((object)(byte)8));
Show(Convert.ToDecimal(true), Convert.ToDecimal(3), Convert.ToDecimal(4u), Convert.ToDecimal(5UL), Convert.ToDecimal(2.5), Convert.ToDecimal(1.5f), Convert.ToDecimal(3.5m), Convert.ToDecimal("12"), Convert.ToDecimal((object)7.5), Convert.ToDecimal((object)(byte)8));
Show(Convert.ToChar(65), Convert.ToChar("b"), Convert.ToChar((object)67), Convert.ToInt32('a'), Convert.ToInt32((object)MidpointRounding.ToZero), Convert.ToInt32((object?)null), Convert.ToDouble("1.5", culture));
Show(Convert.ToString(5), Convert.ToString("s"), Convert.ToString(1.5, culture), Convert.ToString(-5, 2), Convert.ToString(255L, 16), Convert.ToString((short)-1, 8), Convert.ToString(-5, 10));
Show(Convert.ToInt32("0xFF", 16), Convert.ToInt32("ffffffff", 16), Convert.ToInt64("101", 2), Convert.ToByte("17", 8), Convert.ToUInt32("12", 10));
Try(() => Convert.ToByte(256));
Try(() => Convert.ToInt32(3e9));
Try(() => Convert.ToUInt64(-1));
Try(() => Convert.ToInt32("12", 2));
Try(() => Convert.ToInt32(new object()));

static void Number<T>(T min, T max, Func<string, T> parse, Parser<T> tryParse, string more) where T : IComparable<T>, IComparable, IEquatable<T>
{
    Show(min, max, min.CompareTo(max), max.CompareTo((object)min), min.CompareTo(null), min.Equals(max), max.Equals((object)max), max.GetHashCode() == parse(max.ToString()!).GetHashCode(), more);
    Show(All(new[] { " +12 ", "-0", "-1", "1.50", "1,000", "1e2", ".5", "", "-", "x", "300", "99999999999999999999", null }.Select(s => tryParse(s, out T value) ? value.ToString() : "no")));
    Try(() => parse("1x"));
    Try(() => parse("999999999999999999999999999999"));
}

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";

delegate bool Parser<T>(string? text, out T value);
