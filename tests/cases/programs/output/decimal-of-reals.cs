// A float or a double as a decimal: its range, its rounding and its trailing zeros.
double[] reals =
[
    0, -0.0, 1e-30, 5e-29, 6e-29, 1e-28, 1.5e-28, 2.5e-28, 1.23456789e-25, 9.999999999999999e-10, 0.0001, -0.00009999999999999999,
    0.99999999, 0.9999999999999999, 1.5, 100, 0.1, 1.0 / 3, 2.5e-7, 1234567.5, 1234568.5, 16777217, 1e15, 123456789012345678,
    7.922816e28, 7.9228162514264328e28, 7.9228162514264338e28, -7.9228162514264338e28, double.NaN, double.NegativeInfinity,
];
foreach (double real in reals) Console.WriteLine($"{real}: {Show(() => (decimal)real)} {Show(() => (decimal)(float)real)}");
decimal tiny = 0.00000000000000000000003m;
Console.WriteLine((double)tiny);

static string Show(Func<decimal> convert)
{
    try { return convert().ToString(); }
    catch (OverflowException) { return "overflow"; }
}
