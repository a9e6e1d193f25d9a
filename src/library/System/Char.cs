namespace System;

/// <summary>A UTF-16 code unit. Asking for the kind or case of one beyond Latin-1 is a cut.</summary>
[Inlined]
public readonly struct Char : IComparable, IComparable<char>, IEquatable<char>
{
    public const char MinValue = '\0';
    public const char MaxValue = '\uffff';

    public bool Equals(char obj) => this == obj;
    public override bool Equals(object obj) => obj is char other && this == other;
    public override int GetHashCode() => (int)this | ((int)this << 16);
    public int CompareTo(char value) => this - value;
    public int CompareTo(object value) =>
        value == null ? 1 : value is char other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type Char.");
    public override string ToString() => Primitive.StringOf(new char[] { this }, 0, 1);
    public string ToString(IFormatProvider provider) => ToString();
    public static string ToString(char c) => c.ToString();

    public static char Parse(string s)
    {
        Check.NotNull(s, "s");
        if (s.Length != 1) throw new FormatException("String must be exactly one character long.");
        return s[0];
    }

    public static bool TryParse(string s, out char result)
    {
        bool isOne = s != null && s.Length == 1;
        result = isOne ? s[0] : '\0';
        return isOne;
    }

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        c >= minInclusive && c <= maxInclusive;
    public static bool IsAscii(char c) => c < 0x80;
    public static bool IsAsciiDigit(char c) => c >= '0' && c <= '9';
    public static bool IsAsciiLetterLower(char c) => c >= 'a' && c <= 'z';
    public static bool IsAsciiLetterUpper(char c) => c >= 'A' && c <= 'Z';
    public static bool IsAsciiLetter(char c) => IsAsciiLetterLower(c) || IsAsciiLetterUpper(c);
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => IsAsciiDigit(c) || IsBetween(c, 'a', 'f') || IsBetween(c, 'A', 'F');
    public static bool IsControl(char c) => c < 0x20 || (c >= 0x7f && c <= 0x9f);
    public static bool IsSurrogate(char c) => c >= 0xd800 && c <= 0xdfff;
    public static bool IsHighSurrogate(char c) => c >= 0xd800 && c <= 0xdbff;
    public static bool IsLowSurrogate(char c) => c >= 0xdc00 && c <= 0xdfff;
    public static bool IsDigit(char c) => IsAsciiDigit(Known(c));
    public static bool IsNumber(char c) => IsDigit(c) || "\u00b2\u00b3\u00b9\u00bc\u00bd\u00be".Contains(c);
    public static bool IsUpper(char c) => IsAsciiLetterUpper(Known(c)) || (c >= 0xc0 && c <= 0xde && c != 0xd7);
    public static bool IsLower(char c) => IsAsciiLetterLower(Known(c)) || c == 0xb5 || (c >= 0xdf && c != 0xf7);
    public static bool IsLetter(char c) => IsLower(c) || IsUpper(c) || c == 0xaa || c == 0xba;
    public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
    public static bool IsPunctuation(char c) =>
        "!\"#%&'()*,-./:;?@[\\]_{}\u00a1\u00a7\u00ab\u00b6\u00b7\u00bb\u00bf".Contains(Known(c));
    public static bool IsSymbol(char c) =>
        !IsLetter(c) && !IsNumber(c) && !IsPunctuation(c) && !IsControl(c) && !IsWhiteSpace(c) && c != 0xad;
    public static bool IsDigit(string s, int index) => IsDigit(At(s, index));
    public static bool IsUpper(string s, int index) => IsUpper(At(s, index));
    public static bool IsLower(string s, int index) => IsLower(At(s, index));
    public static bool IsLetter(string s, int index) => IsLetter(At(s, index));
    public static bool IsLetterOrDigit(string s, int index) => IsLetterOrDigit(At(s, index));
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(At(s, index));
    public static double GetNumericValue(char c) => IsDigit(c) ? c - '0' : IsNumber(c) ? Unknown() : -1;

    public static bool IsWhiteSpace(char c) =>
        c < 0x80 ? c == ' ' || (c >= 9 && c <= 13)
            : (c >= 0x2000 && c <= 0x200a) || "\u0085\u00a0\u1680\u2028\u2029\u202f\u205f\u3000".Contains(c);

    public static char ToLowerInvariant(char c) => IsUpper(c) ? (char)(c + 32) : c;
    public static char ToUpperInvariant(char c) =>
        c == 0xff ? '\u0178' : c == 0xb5 ? '\u039c' : IsLower(c) && c != 0xdf ? (char)(c - 32) : c;
    public static char ToLower(char c) => ToLowerInvariant(c);
    public static char ToUpper(char c) => ToUpperInvariant(c);

    private static char At(string s, int index)
    {
        Check.NotNull(s, "s");
        return (uint)index < (uint)s.Length ? s[index] : throw new ArgumentOutOfRangeException("index");
    }

    private static char Known(char c) => c <= 0xff ? c : Unknown();

    private static char Unknown()
    {
        Primitive.Cut("the kind and the case of a character beyond Latin-1 are not known");
        return '\0';
    }
}
