namespace System;

/// <summary>The base of every enum.</summary>
public abstract class Enum : ValueType, IComparable, IFormattable
{
    internal abstract long Bits { get; }
    internal abstract bool IsSigned { get; }
    internal abstract int Width { get; }

    /// <summary>Whether every bit of the flag is set.</summary>
    [Inlined]
    public bool HasFlag(Enum flag)
    {
        if (flag == null) throw new ArgumentNullException("flag");
        if (GetType() != flag.GetType())
            throw new ArgumentException(
                "The argument type, '" + flag.GetType() + "', is not the same as the enum type '" + GetType() + "'.");
        return (Bits & flag.Bits) == flag.Bits;
    }

    public int CompareTo(object target)
    {
        if (target == null) return 1;
        if (GetType() != target.GetType())
            throw new ArgumentException("Object must be the same type as the enum. The type passed in was '"
                + target.GetType() + "'; the enum type was '" + GetType() + "'.");
        long other = ((Enum)target).Bits;
        if (Width < 32) return (int)(Bits - other);
        return IsSigned ? Bits.CompareTo(other) : ((ulong)Bits).CompareTo((ulong)other);
    }

    /// <summary>The name for "G", the names of the flags for "F", and the number for "D" or "X".</summary>
    public abstract string ToString(string format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum => Intrinsic.EnumValues<TEnum>();
    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => Intrinsic.EnumNames<TEnum>();
    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        EnumOf<TEnum>.NameOf(Intrinsic.ToBits<TEnum>(value));
    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum =>
        EnumOf<TEnum>.NameOf(Intrinsic.ToBits<TEnum>(value)) != null;
    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct
    {
        if (value == null) throw new ArgumentNullException("value");
        if (string.IsNullOrWhiteSpace(value))
            throw new ArgumentException("Must specify valid information for parsing in the string.", "value");
        if (EnumOf<TEnum>.TryParse(value, ignoreCase, out TEnum result)) return result;
        throw new ArgumentException("Requested value '" + value + "' was not found.");
    }

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct =>
        EnumOf<TEnum>.TryParse(value, false, out result);
    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct =>
        EnumOf<TEnum>.TryParse(value, ignoreCase, out result);
}
