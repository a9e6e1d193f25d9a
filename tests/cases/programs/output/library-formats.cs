string[] standard = ["", "G", "G3", "g2", "F0", "F", "F5", "N", "N0", "E", "e2", "P", "P1", "C", "C0", "R"];
string[] custom = ["0", "000", "#", "#.##", "0.00", "#,##0.0", "0,.0", "0%", "0.0E+00", "00e0", "(0);[0];none", "0.0;;nil", "'#'0\\#", "00-00", "x", ".0", "abc"];

foreach (double d in new[] { 0, -0.0, 0.5, 2.5, 0.125, -0.001, 1234.5678, -99999.995, 1e15, 1e-5 })
{
    Each(d, standard);
    Each(d, custom);
}
foreach (IFormattable number in new IFormattable[] { 0, -25, 1234567, long.MinValue, ulong.MaxValue, 2.5m, -0.001m, 1234.500m, 0.00001m, 0.1f, 16777216f })
{
    Each(number, standard);
    Each(number, custom);
}
foreach (IFormattable whole in new IFormattable[] { (sbyte)-1, (byte)200, (short)-2, (ushort)9, -3, 4u, -5L, 6UL, (nint)(-7), (nuint)8 }) Each(whole, ["D", "D4", "X", "x4", "B", "b10", "Q"]);

Show(1e14, 1e15, 1e16, 1e17, 1.5e16, 1e21, 123456789012345678.0, 0.0001, 0.00001, 1.0 / 3, double.MaxValue, double.Epsilon, -0.0);
Show(1e6f, 1e7f, 1e8f, 1e9f, 1e10f, 1.5e9f, 123456789f, 0.0001f, 0.00001f, 1f / 3, float.MinValue, float.Epsilon);
Show(double.NaN, double.PositiveInfinity, float.NegativeInfinity, double.NaN.ToString("F2"), 0.1.ToString("G17"), 0.1.ToString("F20"), 1e21.ToString("N0"));

Show(string.Format("{0,5}|{0,-5}|{1:F1}|{{{2}}}|{0 ,2 }", 1, 2.25, null), string.Format("{0}", (object?)null));
foreach (string bad in new[] { "{", "}", "{a}", "{0", "{1}", "{0:x{}" }) Try(() => string.Format(bad, 1));

static void Each(IFormattable value, string[] formats)
{
    foreach (string format in formats)
    {
        try { Console.Write(value.ToString(format, null) + " | "); }
        catch (FormatException) { Console.Write("refused | "); }
    }
    Console.WriteLine();
}

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
