namespace System;

/// <summary>Text, which never changes.</summary>
public sealed class String : IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>, ICloneable
{
    // The machine makes strings itself, so the compiler turns each constructor into the Construct with its parameters.
    public extern String(char c, int count);
    public extern String(char[] value);
    public extern String(char[] value, int startIndex, int length);

    private static string Construct(char c, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, "count");
        char[] characters = new char[count];
        for (int i = 0; i < count; i++) characters[i] = c;
        return Primitive.StringOf(characters, 0, count);
    }

    private static string Construct(char[] value) => value == null ? "" : Construct(value, 0, value.Length);

    private static string Construct(char[] value, int startIndex, int length)
    {
        Check.NotNull(value, "value");
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex, "startIndex");
        ArgumentOutOfRangeException.ThrowIfNegative(length, "length");
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, value.Length - length, "startIndex");
        // Each character of a shared array is a read of its own.
        char[] characters = new char[length];
        for (int i = 0; i < length; i++) characters[i] = value[startIndex + i];
        return Primitive.StringOf(characters, 0, length);
    }

    public static string Empty { [Inlined] get => ""; }
    public int Length { [Inlined] get => Primitive.StringLength(this); }

    public char this[int index]
    {
        [Inlined]
        get
        {
            if ((uint)index >= (uint)Primitive.StringLength(this)) Throw.IndexOutOfRange();
            return Primitive.StringAt(this, index);
        }
    }

    // Equality and order.
    [Inlined]
    public static bool operator ==(string a, string b) =>
        (object)a == null || (object)b == null ? (object)a == (object)b : Primitive.StringCompare(a, b) == 0;
    [Inlined] public static bool operator !=(string a, string b) => !(a == b);
    [Inlined]
    public static bool IsNullOrEmpty(string value) => (object)value == null || Primitive.StringLength(value) == 0;
    public static bool IsNullOrWhiteSpace(string value) => (object)value == null || value.Trim().Length == 0;
    [Inlined] public static bool Equals(string a, string b) => a == b;
    [Inlined] public bool Equals(string value) => this == value;
    public override bool Equals(object obj) => obj is string other && this == other;
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Collation.Fold(a, comparisonType) == Collation.Fold(b, comparisonType);
    public int GetHashCode(StringComparison comparisonType) => Collation.Fold(this, comparisonType).GetHashCode();

    public override int GetHashCode()
    {
        Primitive.Assume("a string has one hash code, where .NET's differs in each run");
        return Hash();
    }

    /// <summary>For the library's own tables, in which the value does not show.</summary>
    [Inlined]
    internal int Hash()
    {
        int hash = 17;
        for (int i = Primitive.StringLength(this) - 1; i >= 0; i--) hash = hash * 31 + Primitive.StringAt(this, i);
        return hash;
    }

    /// <summary>In the invariant culture's order, in which "a" is before "B".</summary>
    public int CompareTo(string strB) => Collation.Compare(this, strB);
    public int CompareTo(object value) =>
        value == null ? 1 : value is string other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type String.");
    public static int Compare(string strA, string strB) => Collation.Compare(strA, strB);
    public static int Compare(string strA, string strB, bool ignoreCase) =>
        Compare(strA, strB, ignoreCase ? StringComparison.InvariantCultureIgnoreCase
            : StringComparison.InvariantCulture);

    public static int Compare(string strA, string strB, StringComparison comparisonType)
    {
        string first = Collation.Fold(strA, comparisonType);
        string second = Collation.Fold(strB, comparisonType);
        return comparisonType >= StringComparison.Ordinal ? CompareOrdinal(first, second)
            : Collation.Compare(first, second);
    }

    public static int CompareOrdinal(string strA, string strB)
    {
        if (strA == null || strB == null) return strA != null ? 1 : strB != null ? -1 : 0;
        for (int i = 0; i < strA.Length && i < strB.Length; i++)
            if (strA[i] != strB[i]) return strA[i] - strB[i];
        return strA.Length - strB.Length;
    }

    // Joining.
    public static string Concat(string str0, string str1) => Primitive.StringConcat(str0 ?? "", str1 ?? "");
    public static string Concat(object arg0) => Interleave.Text.Of<object>(arg0);
    public static string Concat(params string[] values) => Join("", values);
    public static string Concat(params object[] args) => Join("", args);
    public static string Concat(IEnumerable<string> values) => Join<string>("", values);
    public static string Concat<T>(IEnumerable<T> values) => Join<T>("", values);
    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join<T>(separator.ToString(), values);
    public static string Join(string separator, params string[] value) => Join<string>(separator, value);
    public static string Join(string separator, params object[] values) => Join<object>(separator, values);
    public static string Join(string separator, IEnumerable<string> values) => Join<string>(separator, values);
    // These three stand in for .NET's overloads with a span, which settle a call with an array of a class.
    public static string Concat<T>(T[] values) => Join<T>("", values);
    public static string Join<T>(char separator, T[] values) => Join<T>(separator.ToString(), values);
    public static string Join<T>(string separator, T[] values) => Join<T>(separator, (IEnumerable<T>)values);

    public static string Join<T>(string separator, IEnumerable<T> values)
    {
        Check.NotNull(values, "values");
        Rope text = null;
        foreach (T value in values)
            text = text == null ? Rope.Of(Interleave.Text.Of<T>(value))
                : text.Append(separator + Interleave.Text.Of<T>(value));
        return text == null ? "" : text.Joined();
    }

    /// <summary>Fills in holes such as <c>{0}</c> and <c>{1,8:F2}</c>.</summary>
    public static string Format(string format, params object[] args) => Interleave.Text.Compose(format, args);
    public static string Format(string format, object arg0) => Interleave.Text.Compose(format, new object[] { arg0 });
    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        Interleave.Text.Compose(format, args);
    public static string Format(IFormatProvider provider, string format, object arg0) => Format(format, arg0);

    // Searching.
    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(string value) => IndexOf(value, 0) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, 0, comparisonType) >= 0;
    public bool StartsWith(char value) => Length > 0 && this[0] == value;
    public bool StartsWith(string value) => HasAt(0, Sought(value));
    public bool StartsWith(string value, StringComparison comparisonType) =>
        Collation.Fold(this, comparisonType).StartsWith(Collation.Fold(value, comparisonType));
    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
    public bool EndsWith(string value) => HasAt(Length - Sought(value).Length, value);
    public bool EndsWith(string value, StringComparison comparisonType) =>
        Collation.Fold(this, comparisonType).EndsWith(Collation.Fold(value, comparisonType));
    public int IndexOf(string value) => IndexOf(value, 0);
    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, comparisonType);
    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        Collation.Fold(this, comparisonType).IndexOf(Collation.Fold(value, comparisonType), startIndex);
    public int IndexOf(char value, int startIndex) => IndexOf(value.ToString(), startIndex);
    public int LastIndexOf(char value) => LastIndexOf(value.ToString());
    public int LastIndexOf(string value, StringComparison comparisonType) =>
        Collation.Fold(this, comparisonType).LastIndexOf(Collation.Fold(value, comparisonType));

    public int IndexOf(char value)
    {
        for (int i = 0; i < Primitive.StringLength(this); i++)
            if (Primitive.StringAt(this, i) == value) return i;
        return -1;
    }

    public int IndexOf(string value, int startIndex)
    {
        int last = Length - Sought(value).Length;
        Check.Position(startIndex, Length, "startIndex");
        for (int i = startIndex; i <= last; i++)
            if (HasAt(i, value)) return i;
        return -1;
    }

    public int LastIndexOf(string value)
    {
        for (int i = Length - Sought(value).Length; i >= 0; i--)
            if (HasAt(i, value)) return i;
        return -1;
    }

    public int IndexOfAny(char[] anyOf)
    {
        Check.NotNull(anyOf, "anyOf");
        string wanted = Construct(anyOf);
        for (int i = 0; i < Length; i++)
            if (wanted.Contains(this[i])) return i;
        return -1;
    }

    // Parts.
    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    public string Substring(int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex, "startIndex");
        if (startIndex > Length)
            throw new ArgumentOutOfRangeException("startIndex", "startIndex cannot be larger than length of string.");
        ArgumentOutOfRangeException.ThrowIfNegative(length, "length");
        if (length > Length - startIndex)
            throw new ArgumentOutOfRangeException(
                "length", "Index and length must refer to a location within the string.");
        return length == Length ? this : Primitive.StringSlice(this, startIndex, length);
    }

    public string Trim() => Trimmed("", true, true);
    public string Trim(params char[] trimChars) => Trimmed(Construct(trimChars), true, true);
    public string TrimStart() => Trimmed("", true, false);
    public string TrimStart(params char[] trimChars) => Trimmed(Construct(trimChars), true, false);
    public string TrimEnd() => Trimmed("", false, true);
    public string TrimEnd(params char[] trimChars) => Trimmed(Construct(trimChars), false, true);

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue, StringSplitOptions.None);
    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);
    public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator.ToString(), count, options);
    public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        Splitting.Split(this, Splitting.AsStrings(separator), count, options);
    public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);
    public string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Splitting.Split(this, new string[] { separator }, count, options);
    public string[] Split(string[] separator, StringSplitOptions options) =>
        Splitting.Split(this, separator, int.MaxValue, options);

    public char[] ToCharArray()
    {
        char[] characters = new char[Length];
        for (int i = 0; i < characters.Length; i++) characters[i] = Primitive.StringAt(this, i);
        return characters;
    }

    public IEnumerator<char> GetEnumerator() => new ArrayEnumerator<char>(ToCharArray());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    // Changed copies.
    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadLeft(int totalWidth, char paddingChar) => Padding(totalWidth, paddingChar) + this;
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadRight(int totalWidth, char paddingChar) => this + Padding(totalWidth, paddingChar);
    public string Insert(int startIndex, string value) => Remove(startIndex) + Sought(value) + Substring(startIndex);
    public string Remove(int startIndex) => Remove(startIndex, Length - startIndex);

    public string Remove(int startIndex, int count)
    {
        string rest = Substring(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count, "count");
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, rest.Length, "count");
        return Substring(0, startIndex) + rest.Substring(count);
    }

    public string Replace(char oldChar, char newChar) => Replace(oldChar.ToString(), newChar.ToString());
    public string Replace(string oldValue, string newValue) => Replaced(this, oldValue, newValue);
    public string Replace(string oldValue, string newValue, StringComparison comparisonType) =>
        Replaced(Collation.Fold(this, comparisonType), Collation.Fold(oldValue, comparisonType), newValue);
    public string ToLower() => InCase(false);
    public string ToLower(System.Globalization.CultureInfo culture) => InCase(false);
    public string ToLowerInvariant() => InCase(false);
    public string ToUpper() => InCase(true);
    public string ToUpper(System.Globalization.CultureInfo culture) => InCase(true);
    public string ToUpperInvariant() => InCase(true);
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    public object Clone() => this;

    internal bool HasAt(int index, string part) =>
        index >= 0 && part.Length <= Length - index
            && Primitive.StringCompare(Primitive.StringSlice(this, index, part.Length), part) == 0;

    private static string Sought(string value)
    {
        Check.NotNull(value, "value");
        return value;
    }

    private string Padding(int totalWidth, char filler)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(totalWidth, "totalWidth");
        return totalWidth > Length ? Construct(filler, totalWidth - Length) : "";
    }

    private string Trimmed(string unwanted, bool atStart, bool atEnd)
    {
        int start = 0;
        int end = Length;
        while (atStart && start < end && IsTrimmed(this[start], unwanted)) start++;
        while (atEnd && start < end && IsTrimmed(this[end - 1], unwanted)) end--;
        return end - start == Length ? this : Primitive.StringSlice(this, start, end - start);
    }

    private static bool IsTrimmed(char c, string unwanted) =>
        unwanted.Length == 0 ? char.IsWhiteSpace(c) : unwanted.Contains(c);

    private string Replaced(string searched, string oldValue, string newValue)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, "oldValue");
        string text = "";
        int start = 0;
        for (int at = searched.IndexOf(oldValue, 0); at >= 0; at = searched.IndexOf(oldValue, start))
        {
            text += Primitive.StringSlice(this, start, at - start) + newValue;
            start = at + oldValue.Length;
        }
        return text + Substring(start);
    }

    private string InCase(bool isUpper)
    {
        char[] characters = ToCharArray();
        for (int i = 0; i < characters.Length; i++)
            characters[i] = isUpper ? char.ToUpperInvariant(characters[i]) : char.ToLowerInvariant(characters[i]);
        return Primitive.StringOf(characters, 0, characters.Length);
    }
}

/// <summary>How to compare strings. The current culture is the invariant one.</summary>
public enum StringComparison
{
    CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase
}

/// <summary>What Split does with each part.</summary>
[Flags]
public enum StringSplitOptions { None = 0, RemoveEmptyEntries = 1, TrimEntries = 2 }
