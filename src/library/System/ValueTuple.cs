namespace System;

/// <summary>Makes tuples.</summary>
public static class ValueTuple
{
    public static ValueTuple<T1> Create<T1>(T1 item1) => new ValueTuple<T1>(item1);
    public static ValueTuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new ValueTuple<T1, T2>(item1, item2);
    public static ValueTuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
        new ValueTuple<T1, T2, T3>(item1, item2, item3);
    public static ValueTuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new ValueTuple<T1, T2, T3, T4>(item1, item2, item3, item4);
    public static ValueTuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new ValueTuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);
    public static ValueTuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new ValueTuple<T1, T2, T3, T4, T5, T6>(item1, item2, item3, item4, item5, item6);
    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new ValueTuple<T1, T2, T3, T4, T5, T6, T7>(item1, item2, item3, item4, item5, item6, item7);
}

/// <summary>A struct of one value.</summary>
[Inlined]
public struct ValueTuple<T1> : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, IComparable
{
    public T1 Item1;

    public ValueTuple(T1 item1)
    {
        Item1 = item1;
    }

    public bool Equals(ValueTuple<T1> other) =>
        Equality.AreEqual(Item1, other.Item1);
    public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1);
    public override string ToString() => "(" + Item1 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((ValueTuple<T1>)other);

    public int CompareTo(ValueTuple<T1> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        return order;
    }
}

/// <summary>A struct of two values.</summary>
[Inlined]
public struct ValueTuple<T1, T2> : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>, IComparable
{
    public T1 Item1;
    public T2 Item2;

    public ValueTuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public bool Equals(ValueTuple<T1, T2> other) =>
        Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((ValueTuple<T1, T2>)other);

    public int CompareTo(ValueTuple<T1, T2> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        return order;
    }
}

/// <summary>A struct of three values.</summary>
[Inlined]
public struct ValueTuple<T1, T2, T3> : IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>,
    IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;

    public ValueTuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((ValueTuple<T1, T2, T3>)other);

    public int CompareTo(ValueTuple<T1, T2, T3> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        return order;
    }
}

/// <summary>A struct of four values.</summary>
[Inlined]
public struct ValueTuple<T1, T2, T3, T4> : IEquatable<ValueTuple<T1, T2, T3, T4>>,
    IComparable<ValueTuple<T1, T2, T3, T4>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
        Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4>)other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        return order;
    }
}

/// <summary>A struct of five values.</summary>
[Inlined]
public struct ValueTuple<T1, T2, T3, T4, T5> : IEquatable<ValueTuple<T1, T2, T3, T4, T5>>,
    IComparable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4) && Equality.AreEqual(Item5, other.Item5);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4, T5>)other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        return order;
    }
}

/// <summary>A struct of six values.</summary>
[Inlined]
public struct ValueTuple<T1, T2, T3, T4, T5, T6> : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>,
    IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4) && Equality.AreEqual(Item5, other.Item5)
            && Equality.AreEqual(Item6, other.Item6);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override string ToString() =>
        "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4, T5, T6>)other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        if (order == 0) order = Equality.Compare(Item6, other.Item6);
        return order;
    }
}

/// <summary>A struct of seven values.</summary>
[Inlined]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7> : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>,
    IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4) && Equality.AreEqual(Item5, other.Item5)
            && Equality.AreEqual(Item6, other.Item6)
        && Equality.AreEqual(Item7, other.Item7);
    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override string ToString() =>
        "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ", " + Item7 + ")";
    int IComparable.CompareTo(object other) =>
        other == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4, T5, T6, T7>)other);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        if (order == 0) order = Equality.Compare(Item6, other.Item6);
        if (order == 0) order = Equality.Compare(Item7, other.Item7);
        return order;
    }
}
