namespace System;

/// <summary>A number with up to 29 decimal digits. It is copied field by field, so a race can tear it.</summary>
[Inlined]
public readonly struct Decimal : IComparable, IComparable<decimal>, IEquatable<decimal>, IFormattable
{
    public const decimal Zero = 0m;
    public const decimal One = 1m;
    public const decimal MinusOne = -1m;
    public const decimal MaxValue = 79228162514264337593543950335m;
    public const decimal MinValue = -79228162514264337593543950335m;

    private const int MostPlaces = 28;

    // The number of places, or its complement if the number is negative.
    private readonly int flags;
    private readonly uint high;
    private readonly ulong low;

    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) : this((ulong)value) { }
    public Decimal(long value) : this((ulong)(value < 0 ? -value : value), 0, value < 0, 0) { }
    public Decimal(ulong value) : this(value, 0, false, 0) { }
    public Decimal(float value) { this = OfReal(value, 6); }
    public Decimal(double value) { this = OfReal(value, 14); }

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        : this((ulong)(uint)mid << 32 | (uint)lo, (uint)hi, isNegative, scale)
    {
        if (scale > MostPlaces) throw new ArgumentOutOfRangeException("scale");
    }

    private Decimal(ulong low, uint high, bool isNegative, int places)
    {
        flags = isNegative ? ~places : places;
        this.high = high;
        this.low = low;
    }

    /// <summary>The number of digits after the point.</summary>
    public byte Scale => (byte)Places;
    private int Places => flags < 0 ? ~flags : flags;
    private bool IsZero => low == 0 && high == 0;
    private bool IsSmall => high == 0 && low <= uint.MaxValue;

    public static implicit operator decimal(sbyte value) => new decimal((long)value);
    public static implicit operator decimal(short value) => new decimal((long)value);
    public static implicit operator decimal(int value) => new decimal((long)value);
    public static implicit operator decimal(long value) => new decimal(value);
    public static implicit operator decimal(byte value) => new decimal((ulong)value);
    public static implicit operator decimal(ushort value) => new decimal((ulong)value);
    public static implicit operator decimal(char value) => new decimal((ulong)value);
    public static implicit operator decimal(uint value) => new decimal((ulong)value);
    public static implicit operator decimal(ulong value) => new decimal(value);
    public static explicit operator decimal(float value) => new decimal(value);
    public static explicit operator decimal(double value) => new decimal(value);
    public static explicit operator sbyte(decimal value) =>
        (sbyte)value.Whole(sbyte.MinValue, (ulong)sbyte.MaxValue, "a signed byte");
    public static explicit operator byte(decimal value) =>
        (byte)value.Whole(0, (ulong)byte.MaxValue, "an unsigned byte");
    public static explicit operator short(decimal value) =>
        (short)value.Whole(short.MinValue, (ulong)short.MaxValue, "an Int16");
    public static explicit operator ushort(decimal value) => (ushort)value.Whole(0, (ulong)ushort.MaxValue, "a UInt16");
    public static explicit operator char(decimal value) => (char)value.Whole(0, (ulong)char.MaxValue, "a character");
    public static explicit operator int(decimal value) =>
        (int)value.Whole(int.MinValue, (ulong)int.MaxValue, "an Int32");
    public static explicit operator uint(decimal value) => (uint)value.Whole(0, (ulong)uint.MaxValue, "a UInt32");
    public static explicit operator long(decimal value) =>
        (long)value.Whole(long.MinValue, (ulong)long.MaxValue, "an Int64");
    public static explicit operator ulong(decimal value) => (ulong)value.Whole(0, (ulong)ulong.MaxValue, "a UInt64");
    public static explicit operator float(decimal value) => (float)(double)value;
    public static explicit operator double(decimal value) =>
        (value.low + value.high * 18446744073709551616.0) / PowerOfTen(value.Places) * (value.flags < 0 ? -1 : 1);

    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => new decimal(d.low, d.high, d.flags >= 0, d.Places);
    public static decimal operator ++(decimal d) => d + One;
    public static decimal operator --(decimal d) => d - One;
    public static decimal operator -(decimal d1, decimal d2) => d1 + -d2;
    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;
    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;
    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;
    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

    public static decimal operator +(decimal d1, decimal d2)
    {
        int places = Math.Max(d1.Places, d2.Places);
        if (d1.IsSmall && d2.IsSmall && places <= 9)
        {
            long sum = d1.Units(places) + d2.Units(places);
            return new decimal((ulong)(sum < 0 ? -sum : sum), 0, sum < 0, places);
        }
        Natural first = d1.Magnitude(places);
        Natural second = d2.Magnitude(places);
        bool isFirstLarger = first.CompareTo(second) >= 0;
        Natural larger = isFirstLarger ? first : second;
        larger.Add(isFirstLarger ? second : first, (d1.flags < 0) == (d2.flags < 0) ? 1 : -1);
        return Fitted(larger, (isFirstLarger ? d1.flags : d2.flags) < 0, places, false);
    }

    public static decimal operator *(decimal d1, decimal d2)
    {
        bool isNegative = (d1.flags < 0) != (d2.flags < 0);
        int places = d1.Places + d2.Places;
        if (d1.IsSmall && d2.IsSmall && places <= MostPlaces)
            return new decimal(d1.low * d2.low, 0, isNegative, places);
        // .NET keeps no places of a zero that comes from long factors, or that lies far below the last place.
        if (d1.IsSmall && d2.IsSmall ? places > MostPlaces + 19 : d1.IsZero || d2.IsZero) return Zero;
        return Fitted(Natural.Product(d1.Magnitude(0), d2.Magnitude(0)), isNegative, places, false);
    }

    public static decimal operator /(decimal d1, decimal d2)
    {
        if (d2.IsZero) throw new DivideByZeroException();
        Natural divisor = d2.Magnitude(0);
        Natural quotient = new Natural(0, 0);
        Natural rest = new Natural(0, 0);
        string digits = d1.Magnitude(d2.Places).TakeDigits();
        for (int i = 0; i < digits.Length; i++) quotient.MultiplyAndAdd(10, rest.BringDown(digits[i], divisor));
        int places = Math.Max(d1.Places - d2.Places, 0);
        for (; !rest.IsZero && quotient.FitsDecimal && places <= MostPlaces; places++)
            quotient.MultiplyAndAdd(10, rest.BringDown('0', divisor));
        bool isExact = rest.IsZero && quotient.FitsDecimal && places <= MostPlaces;
        decimal result = Fitted(quotient, (d1.flags < 0) != (d2.flags < 0), places, !rest.IsZero);
        return isExact ? result : result.Shortened();
    }

    public static decimal operator %(decimal d1, decimal d2)
    {
        if (d2.IsZero) throw new DivideByZeroException();
        if (Abs(d1) < Abs(d2)) return d1;
        int places = Math.Max(d1.Places, d2.Places);
        Natural divisor = d2.Magnitude(places);
        Natural rest = new Natural(0, 0);
        string digits = d1.Magnitude(places).TakeDigits();
        for (int i = 0; i < digits.Length; i++) rest.BringDown(digits[i], divisor);
        return Fitted(rest, d1.flags < 0, places, false);
    }

    public static decimal Add(decimal d1, decimal d2) => d1 + d2;
    public static decimal Subtract(decimal d1, decimal d2) => d1 - d2;
    public static decimal Multiply(decimal d1, decimal d2) => d1 * d2;
    public static decimal Divide(decimal d1, decimal d2) => d1 / d2;
    public static decimal Negate(decimal d) => -d;
    public static decimal Abs(decimal value) => new decimal(value.low, value.high, false, value.Places);
    public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);
    public static int ToInt32(decimal d) => (int)d;
    public static long ToInt64(decimal d) => (long)d;
    public static double ToDouble(decimal d) => (double)d;

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if (decimals < 0 || decimals > MostPlaces)
            throw new ArgumentOutOfRangeException(
                "decimals", "Decimal can only round to between 0 and 28 digits of precision.");
        if (d.Places <= decimals) return d;
        Natural kept = d.Magnitude(0);
        int dropped = 0;
        bool hasMore = false;
        for (int places = d.Places; places > decimals; places--)
        {
            hasMore |= dropped != 0;
            dropped = kept.DropDigit();
        }
        bool goesOut;
        if (mode == MidpointRounding.ToEven) goesOut = dropped > 5 || (dropped == 5 && (hasMore || kept.IsOdd));
        else if (mode == MidpointRounding.AwayFromZero) goesOut = dropped >= 5;
        else goesOut = (hasMore || dropped > 0)
            && mode == (d.flags < 0 ? MidpointRounding.ToNegativeInfinity : MidpointRounding.ToPositiveInfinity);
        if (goesOut) kept.MultiplyAndAdd(1, 1);
        return new decimal(kept.Low, kept.High, d.flags < 0, decimals);
    }

    public static int Compare(decimal d1, decimal d2)
    {
        int places = Math.Max(d1.Places, d2.Places);
        if (d1.IsSmall && d2.IsSmall && places <= 9) return d1.Units(places).CompareTo(d2.Units(places));
        int sign = d1.flags < 0 ? -1 : 1;
        if ((d1.flags < 0) != (d2.flags < 0)) return d1.IsZero && d2.IsZero ? 0 : sign;
        return sign * d1.Magnitude(places).CompareTo(d2.Magnitude(places));
    }

    public int CompareTo(decimal value) => Compare(this, value);
    public int CompareTo(object value) =>
        value == null ? 1 : value is decimal other ? Compare(this, other)
            : throw new ArgumentException("Object must be of type Decimal.");
    public bool Equals(decimal value) => this == value;
    public override bool Equals(object value) => value is decimal other && this == other;
    public override int GetHashCode() => Shortened().low.GetHashCode();

    /// <summary>With all its places, so 1.50m is "1.50".</summary>
    public override string ToString()
    {
        Digits number = ToDigits();
        return number.Sign + (number.Point > 0 ? number.Whole : "0")
            + Digits.AfterPoint(number.Between(number.Point, number.Point + Places));
    }

    public string ToString(string format) =>
        string.IsNullOrEmpty(format) || (format.Length == 1 && "GgRr".Contains(format[0])) ? ToString()
            : NumberFormat.Apply(ToDigits(), format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public static decimal Parse(string s, IFormatProvider provider) => Parse(s);
    public static bool TryParse(string s, IFormatProvider provider, out decimal result) => TryParse(s, out result);

    public static decimal Parse(string s)
    {
        Check.NotNull(s, "s");
        string numeral = Reals.WithoutSign(s, out bool isNegative);
        if (!Reals.IsNumeral(numeral, false)) throw Integers.Malformed(s);
        int point = numeral.IndexOf('.');
        return OfDigits(
            numeral.Replace(",", "").Replace(".", ""), point < 0 ? 0 : numeral.Length - point - 1, isNegative);
    }

    public static bool TryParse(string s, out decimal result)
    {
        result = Zero;
        if (s == null || !Reals.IsNumeral(Reals.WithoutSign(s, out bool isNegative), false)) return false;
        try { result = Parse(s); }
        catch (OverflowException) { return false; }
        return true;
    }

    // In units of the last of that many places, or of its own last place if it has more.
    private Natural Magnitude(int places) => new Natural(low, high).TimesPowerOfTen(places - Places);

    private long Units(int places)
    {
        long units = flags < 0 ? -(long)low : (long)low;
        for (int i = Places; i < places; i++) units *= 10;
        return units;
    }

    private Digits ToDigits()
    {
        string digits = Magnitude(0).TakeDigits();
        return new Digits(flags < 0, digits, digits.Length - Places, false);
    }

    // With no zero at the end of its places.
    private decimal Shortened()
    {
        decimal shortest = this;
        Natural digits = Magnitude(0);
        for (int places = Places; places > 0 && digits.DropDigit() == 0; places--)
            shortest = new decimal(digits.Low, digits.High, flags < 0, places - 1);
        return shortest;
    }

    private long Whole(long min, ulong max, string type)
    {
        decimal whole = Truncate(this);
        if (whole.high != 0 || whole.low > (flags < 0 ? (ulong)(-min) : max)) throw Integers.TooLarge(type);
        return flags < 0 ? -(long)whole.low : (long)whole.low;
    }

    // Math.Pow may miss the nearest double, as it does for 23.
    private static double PowerOfTen(int exponent) =>
        Primitive.RealOf("1e" + Primitive.IntegerText((ulong)exponent), false);

    // As in .NET, it scales the number to `precision` + 1 digits in binary arithmetic, rounds, and then drops at most
    // `precision` zeros. So a number that rounds up to a power of ten keeps one.
    private static decimal OfReal(double value, int precision)
    {
        int bits = (int)(BitConverter.DoubleToInt64Bits(value) >> 52 & 0x7FF) - 1022;
        if (bits > 96) throw Integers.TooLarge("a Decimal");
        if (bits < -94) return Zero;
        double least = PowerOfTen(precision);
        double scaled = Math.Abs(value);
        // 19728 / 65536 is just under the logarithm of 2.
        int places = Math.Min(precision - (bits * 19728 >> 16), MostPlaces);
        if (places == -1 && scaled < least * 10) places = 0;
        scaled = places < 0 ? scaled / PowerOfTen(-places) : scaled * PowerOfTen(places);
        if (scaled < least && places < MostPlaces)
        {
            scaled *= 10;
            places++;
        }
        ulong digits = (ulong)Math.Round(scaled);
        if (digits == 0) return Zero;
        for (int dropped = 0; dropped < precision && places > 0 && digits % 10 == 0; dropped++, places--) digits /= 10;
        return Fitted(new Natural(digits, 0).TimesPowerOfTen(-places), value < 0, Math.Max(places, 0), false);
    }

    private static decimal OfDigits(string digits, int places, bool isNegative)
    {
        Natural magnitude = new Natural(0, 0);
        bool hasMore = false;
        for (int i = 0; i < digits.Length; i++)
        {
            if (magnitude.FitsDecimal) magnitude.MultiplyAndAdd(10, (uint)(digits[i] - '0'));
            else
            {
                hasMore |= digits[i] != '0';
                places--;
            }
        }
        return Fitted(magnitude, isNegative, places, hasMore);
    }

    // Drops places until it fits, and rounds a half to even. `hasMore` says that something was dropped already.
    private static decimal Fitted(Natural magnitude, bool isNegative, int places, bool hasMore)
    {
        int dropped = 0;
        for (; places > MostPlaces || !magnitude.FitsDecimal; places--)
        {
            if (places <= 0) throw Integers.TooLarge("a Decimal");
            hasMore |= dropped != 0;
            dropped = magnitude.DropDigit();
        }
        if (dropped > 5 || (dropped == 5 && (hasMore || magnitude.IsOdd))) magnitude.MultiplyAndAdd(1, 1);
        return magnitude.FitsDecimal ? new decimal(magnitude.Low, magnitude.High, isNegative, places)
            : Fitted(magnitude, isNegative, places, false);
    }
}
