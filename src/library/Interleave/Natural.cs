namespace Interleave;

/// <summary>A whole number wide enough for the product of two decimals. Its methods change it.</summary>
[Unshared, Inlined]
internal sealed class Natural
{
    private const int Size = 7;

    // 32 bits each, the lowest first.
    private readonly uint[] limbs = new uint[Size];

    public Natural(ulong low, uint high)
    {
        limbs[0] = (uint)low;
        limbs[1] = (uint)(low >> 32);
        limbs[2] = high;
    }

    public ulong Low => (ulong)limbs[1] << 32 | limbs[0];
    public uint High => limbs[2];
    public bool FitsDecimal => (limbs[3] | limbs[4] | limbs[5] | limbs[6]) == 0;
    public bool IsZero => FitsDecimal && High == 0 && Low == 0;
    public bool IsOdd => (limbs[0] & 1) != 0;

    public void MultiplyAndAdd(uint factor, uint addend)
    {
        ulong carry = addend;
        for (int i = 0; i < Size; i++)
        {
            carry += (ulong)limbs[i] * factor;
            limbs[i] = (uint)carry;
            carry >>= 32;
        }
    }

    public Natural TimesPowerOfTen(int power)
    {
        for (int i = 0; i < power; i++) MultiplyAndAdd(10, 0);
        return this;
    }

    /// <summary>Divides by ten, and gives the remainder.</summary>
    public int DropDigit()
    {
        ulong rest = 0;
        for (int i = Size - 1; i >= 0; i--)
        {
            rest = rest << 32 | limbs[i];
            limbs[i] = (uint)(rest / 10);
            rest %= 10;
        }
        return (int)rest;
    }

    /// <summary>Adds the other, or for a sign of -1 subtracts it, if it is no greater.</summary>
    public void Add(Natural other, int sign)
    {
        long carry = 0;
        for (int i = 0; i < Size; i++)
        {
            carry += limbs[i] + (long)other.limbs[i] * sign;
            limbs[i] = (uint)carry;
            carry >>= 32;
        }
    }

    /// <summary>Of two that fit a decimal.</summary>
    public static Natural Product(Natural first, Natural second)
    {
        Natural product = new Natural(0, 0);
        for (int i = 0; i < 3; i++)
        {
            ulong carry = 0;
            for (int j = 0; j < 4; j++)
            {
                carry += (ulong)first.limbs[i] * second.limbs[j] + product.limbs[i + j];
                product.limbs[i + j] = (uint)carry;
                carry >>= 32;
            }
        }
        return product;
    }

    /// <summary>
    /// One step of long division, of which this is the remainder so far. Gives the quotient's next digit.
    /// </summary>
    public uint BringDown(char digit, Natural divisor)
    {
        MultiplyAndAdd(10, (uint)(digit - '0'));
        uint times = 0;
        for (; CompareTo(divisor) >= 0; times++) Add(divisor, -1);
        return times;
    }

    public int CompareTo(Natural other)
    {
        for (int i = Size - 1; i >= 0; i--)
            if (limbs[i] != other.limbs[i]) return limbs[i] < other.limbs[i] ? -1 : 1;
        return 0;
    }

    /// <summary>Its digits. This uses it up.</summary>
    public string TakeDigits()
    {
        string last = "";
        while (!FitsDecimal || High != 0) last = Primitive.IntegerText((ulong)DropDigit()) + last;
        return Primitive.IntegerText(Low) + last;
    }
}
