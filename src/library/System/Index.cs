namespace System;

/// <summary>A position from the start or, written <c>^n</c>, from the end.</summary>
[Inlined]
public readonly struct Index : IEquatable<Index>
{
    // The complement, if it counts from the end.
    private readonly int position;

    public Index(int value, bool fromEnd = false)
    {
        Check.NotNegative(value, "value");
        position = fromEnd ? ~value : value;
    }

    public static Index Start => new Index(0, false);
    public static Index End => new Index(0, true);
    public int Value => position < 0 ? ~position : position;
    public bool IsFromEnd => position < 0;

    public static Index FromStart(int value) => new Index(value, false);
    public static Index FromEnd(int value) => new Index(value, true);
    public static implicit operator Index(int value) => new Index(value, false);

    public int GetOffset(int length) => position < 0 ? length - ~position : position;
    public bool Equals(Index other) => position == other.position;
    public override bool Equals(object value) => value is Index other && Equals(other);
    public override int GetHashCode() => position;
    public override string ToString() => IsFromEnd ? "^" + Value : Value.ToString();
}
