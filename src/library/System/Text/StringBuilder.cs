namespace System.Text;

/// <summary>
/// Text that can change. It is not thread-safe: a change that overlaps any other call but Length is an unsafe call.
/// </summary>
public sealed class StringBuilder
{
    private Rope contents;

    public StringBuilder() { contents = Rope.Of(""); }
    public StringBuilder(int capacity) : this("", capacity) { }
    public StringBuilder(string value) { contents = Rope.Of(value ?? ""); }

    public StringBuilder(string value, int capacity) : this(value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, "capacity");
    }

    public int Length
    {
        [Inlined] get => contents.Length;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value, "value");
            Rewrite(text => text.PadRight(value, '\0').Substring(0, value));
        }
    }

    public char this[int index]
    {
        [Inlined] get => Read().At(index);
        set
        {
            Rewrite(text =>
            {
                Check.Index(index, text.Length, "index");
                return text.Substring(0, index) + value + text.Substring(index + 1);
            });
        }
    }

    public StringBuilder Append(string value)
    {
        if (!string.IsNullOrEmpty(value))
            Primitive.EndChange<Rope>(ref contents, Primitive.BeginChange<Rope>(ref contents).Append(value));
        return this;
    }

    public StringBuilder Append(string value, int startIndex, int count) => Append(value.Substring(startIndex, count));
    public StringBuilder Append(object value) => Append(Interleave.Text.Of<object>(value));
    public StringBuilder Append(char value) => Append(value.ToString());
    public StringBuilder Append(char value, int repeatCount) => Append(new string(value, repeatCount));
    public StringBuilder Append(char[] value) => Append(new string(value));
    public StringBuilder Append(bool value) => Append(value.ToString());
    public StringBuilder Append(int value) => Append(value.ToString());
    public StringBuilder Append(uint value) => Append(value.ToString());
    public StringBuilder Append(long value) => Append(value.ToString());
    public StringBuilder Append(ulong value) => Append(value.ToString());
    public StringBuilder Append(float value) => Append(value.ToString());
    public StringBuilder Append(double value) => Append(value.ToString());
    public StringBuilder Append(decimal value) => Append(value.ToString());
    public StringBuilder AppendLine() => Append("\n");
    public StringBuilder AppendLine(string value) => Append(value + "\n");
    public StringBuilder AppendFormat(string format, object arg0) => Append(string.Format(format, arg0));
    public StringBuilder AppendFormat(string format, params object[] args) => Append(string.Format(format, args));
    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
        Append(string.Format(format, args));
    public StringBuilder AppendJoin(string separator, params object[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(string separator, params string[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
        Append(string.Join<T>(separator, values));
    public StringBuilder AppendJoin<T>(string separator, T[] values) => Append(string.Join<T>(separator, values));
    public StringBuilder AppendJoin<T>(char separator, T[] values) => Append(string.Join<T>(separator, values));
    public StringBuilder AppendJoin(char separator, params object[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(char separator, params string[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) =>
        Append(string.Join<T>(separator, values));

    public StringBuilder Insert(int index, string value) => Rewrite(text => text.Insert(index, value ?? ""));
    public StringBuilder Insert(int index, char[] value) => Insert(index, new string(value));
    public StringBuilder Insert(int index, object value) => Insert(index, Interleave.Text.Of<object>(value));
    public StringBuilder Remove(int startIndex, int length) => Rewrite(text => text.Remove(startIndex, length));
    public StringBuilder Replace(string oldValue, string newValue) => Rewrite(text => text.Replace(oldValue, newValue));
    public StringBuilder Replace(char oldChar, char newChar) => Rewrite(text => text.Replace(oldChar, newChar));
    public StringBuilder Clear() => Rewrite(text => "");

    public bool Equals(StringBuilder sb) => sb != null && ToString() == sb.ToString();
    [Inlined] public override string ToString() => Read().Joined();
    public string ToString(int startIndex, int length) => ToString().Substring(startIndex, length);

    [Inlined] private Rope Read() => Primitive.ReadContents<Rope>(ref contents);

    private StringBuilder Rewrite(Func<string, string> change)
    {
        Rope rope = Primitive.BeginChange<Rope>(ref contents);
        try { rope = Rope.Of(change(rope.Joined())); }
        finally { Primitive.EndChange<Rope>(ref contents, rope); }
        return this;
    }
}
