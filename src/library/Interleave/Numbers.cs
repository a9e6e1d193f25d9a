namespace Interleave;

/// <summary>Boxed numbers, whatever their types.</summary>
internal static class Numbers
{
    public static bool TryInteger(object value, out decimal number)
    {
        if (value is int) number = (int)value;
        else if (value is long) number = (long)value;
        else if (value is uint) number = (uint)value;
        else if (value is ulong) number = (ulong)value;
        else if (value is short) number = (short)value;
        else if (value is ushort) number = (ushort)value;
        else if (value is byte) number = (byte)value;
        else if (value is sbyte) number = (sbyte)value;
        else
        {
            number = 0m;
            return false;
        }
        return true;
    }

    public static bool IsNumber(object value) =>
        value is double || value is float || value is decimal || TryInteger(value, out decimal number);

    public static int Compare(object first, object second)
    {
        if (first is double || first is float || second is double || second is float)
            return Convert.ToDouble(first).CompareTo(Convert.ToDouble(second));
        return decimal.Compare(Convert.ToDecimal(first), Convert.ToDecimal(second));
    }
}
