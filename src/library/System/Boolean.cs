namespace System;

/// <summary>True or false.</summary>
public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>
{
    public static string TrueString => "True";
    public static string FalseString => "False";

    [Inlined] public bool Equals(bool obj) => this == obj;
    public override bool Equals(object obj) => obj is bool other && this == other;
    public override int GetHashCode() => this ? 1 : 0;
    [Inlined] public int CompareTo(bool value) => this == value ? 0 : value ? -1 : 1;
    public int CompareTo(object obj) =>
        obj == null ? 1 : obj is bool other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Boolean.");
    public override string ToString() => this ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();

    public static bool Parse(string value)
    {
        Check.NotNull(value, "value");
        if (TryParse(value, out bool result)) return result;
        throw new FormatException("String '" + value + "' was not recognized as a valid Boolean.");
    }

    public static bool TryParse(string value, out bool result)
    {
        string word = value == null ? "" : value.Trim().ToLowerInvariant();
        result = word == "true";
        return result || word == "false";
    }
}
