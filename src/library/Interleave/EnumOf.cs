namespace Interleave;

/// <summary>The base of the enum T. An instance is a boxed T.</summary>
internal abstract class EnumOf<T> : Enum
{
    internal override long Bits { [Inlined] get => Intrinsic.ToBits<T>(Intrinsic.Unbox<T>(this)); }
    internal override bool IsSigned => Intrinsic.EnumIsSigned<T>();

    internal override int Width
    {
        get
        {
            int width = 8;
            while (width < 64 && Intrinsic.ToBits<T>(Intrinsic.FromBits<T>(1L << width)) != 0) width *= 2;
            return width;
        }
    }

    public override bool Equals(object obj) => obj is T && ((Enum)obj).Bits == Bits;
    public override int GetHashCode() => (int)Bits == Bits ? (int)Bits : Bits.GetHashCode();
    public override string ToString() => NameOf(Bits) ?? (Intrinsic.EnumIsFlags<T>() ? FlagsOf(Bits) : NumberOf(Bits));

    public override string ToString(string format)
    {
        if (string.IsNullOrEmpty(format) || format == "G" || format == "g") return ToString();
        if (format == "D" || format == "d") return NumberOf(Bits);
        if (format == "F" || format == "f") return NameOf(Bits) ?? FlagsOf(Bits);
        if (format != "X" && format != "x")
            throw new FormatException(
                "Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");
        return Integers.InBase(Integers.Truncate(Bits, Width), 16, true).PadLeft(Width / 4, '0');
    }

    internal static string NameOf(long bits)
    {
        T[] values = Intrinsic.EnumValues<T>();
        for (int i = 0; i < values.Length; i++)
            if (Intrinsic.ToBits<T>(values[i]) == bits) return Intrinsic.EnumNames<T>()[i];
        return null;
    }

    internal static bool TryParse(string text, bool ignoreCase, out T result)
    {
        result = default(T);
        if (text == null) return false;
        if (long.TryParse(text, out long bits))
        {
            if (Intrinsic.ToBits<T>(Intrinsic.FromBits<T>(bits)) != bits) return false;
            result = Intrinsic.FromBits<T>(bits);
            return true;
        }
        string[] names = Intrinsic.EnumNames<T>();
        foreach (string part in text.Split(','))
        {
            string name = part.Trim();
            int i = 0;
            while (i < names.Length
                && !string.Equals(
                names[i], name, ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal))
                i++;
            if (i == names.Length) return false;
            bits |= Intrinsic.ToBits<T>(Intrinsic.EnumValues<T>()[i]);
        }
        result = Intrinsic.FromBits<T>(bits);
        return true;
    }

    private static string NumberOf(long bits) =>
        Intrinsic.EnumIsSigned<T>() ? Integers.ToText(bits) : Primitive.IntegerText((ulong)bits);

    private static string FlagsOf(long bits)
    {
        T[] values = Intrinsic.EnumValues<T>();
        string[] names = Intrinsic.EnumNames<T>();
        string text = null;
        long left = bits;
        for (int i = values.Length - 1; i >= 0; i--)
        {
            long flag = Intrinsic.ToBits<T>(values[i]);
            if (flag == 0 || (left & flag) != flag) continue;
            left &= ~flag;
            text = text == null ? names[i] : names[i] + ", " + text;
        }
        return left == 0 && text != null ? text : NumberOf(bits);
    }
}
