namespace Interleave;

/// <summary>
/// A number in decimal: its digits, with no zero at either end, and how many places they begin before the point.
/// </summary>
internal sealed class Digits
{
    private readonly bool isNegative;
    private readonly bool hasNegativeZero;

    public string Figures;
    public int Point;

    public Digits(bool isNegative, string figures, int point, bool hasNegativeZero)
    {
        this.isNegative = isNegative;
        this.hasNegativeZero = hasNegativeZero;
        Set(figures, point);
    }

    public bool IsZero => Figures.Length == 0;
    public bool IsNegative => isNegative && (hasNegativeZero || !IsZero);
    public string Sign => IsNegative ? "-" : "";

    /// <summary>The digits before the point, which are none below 1.</summary>
    public string Whole => Between(0, Point);
    /// <summary>The digits after the point, to the last that is not zero.</summary>
    public string Fraction => Between(Point, Figures.Length);

    public void Shift(int places)
    {
        if (!IsZero) Point += places;
    }

    /// <summary>Keeps that many digits, and rounds a half away from zero.</summary>
    public void Round(int count)
    {
        if (count >= Figures.Length) return;
        if (count < 0 || Figures[count] < '5')
        {
            Set(Between(0, count), Point);
            return;
        }
        while (count > 0 && Figures[count - 1] == '9') count--;
        if (count == 0) Set("1", Point + 1);
        else Set(Between(0, count - 1) + (char)(Figures[count - 1] + 1), Point);
    }

    /// <summary>
    /// With a point if it has no more than that many digits before it and is not tiny, and otherwise with an exponent.
    /// </summary>
    public string General(int mostWhole, string e)
    {
        if (Point > mostWhole || Point < -3)
            return Sign + Between(0, 1) + AfterPoint(Between(1, Figures.Length)) + e + Exponent(Point - 1, 2, true);
        return Sign + (Point > 0 ? Whole : "0") + AfterPoint(Fraction);
    }

    public string Between(int start, int end)
    {
        string text = "";
        for (int i = start; i < end; i++)
            text += i >= 0 && i < Figures.Length ? Primitive.StringSlice(Figures, i, 1) : "0";
        return text;
    }

    public static string AfterPoint(string fraction) => fraction.Length == 0 ? "" : "." + fraction;

    public static string Exponent(int exponent, int width, bool showsPlus)
    {
        string text = Primitive.IntegerText((ulong)(exponent < 0 ? -exponent : exponent));
        while (text.Length < width) text = "0" + text;
        return (exponent < 0 ? "-" : showsPlus ? "+" : "") + text;
    }

    private void Set(string figures, int point)
    {
        int start = 0;
        int end = figures.Length;
        while (start < end && figures[start] == '0') start++;
        while (start < end && figures[end - 1] == '0') end--;
        Figures = Primitive.StringSlice(figures, start, end - start);
        Point = start == end ? 0 : point - start;
    }
}
