namespace System;

/// <summary>Makes tuples.</summary>
public static class Tuple
{
    public static Tuple<T1> Create<T1>(T1 item1) => new Tuple<T1>(item1);
    public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new Tuple<T1, T2>(item1, item2);
    public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
        new Tuple<T1, T2, T3>(item1, item2, item3);
    public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new Tuple<T1, T2, T3, T4>(item1, item2, item3, item4);
    public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new Tuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);
    public static Tuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new Tuple<T1, T2, T3, T4, T5, T6>(item1, item2, item3, item4, item5, item6);
    public static Tuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new Tuple<T1, T2, T3, T4, T5, T6, T7>(item1, item2, item3, item4, item5, item6, item7);
}

/// <summary>An object of one value.</summary>
[Inlined]
public class Tuple<T1> : IComparable
{
    public T1 Item1 { get; }

    public Tuple(T1 item1)
    {
        Item1 = item1;
    }

    public override bool Equals(object obj) => obj is Tuple<T1> other
        && Equality.AreEqual(Item1, other.Item1);
    public override int GetHashCode() => HashCode.Combine(Item1);
    public override string ToString() => "(" + Item1 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((Tuple<T1>)other);

    private int CompareTo(Tuple<T1> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        return order;
    }
}

/// <summary>An object of two values.</summary>
[Inlined]
public class Tuple<T1, T2> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }

    public Tuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public override bool Equals(object obj) => obj is Tuple<T1, T2> other
        && Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((Tuple<T1, T2>)other);

    public void Deconstruct(out T1 item1, out T2 item2)
    {
        item1 = Item1;
        item2 = Item2;
    }

    private int CompareTo(Tuple<T1, T2> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        return order;
    }
}

/// <summary>An object of three values.</summary>
[Inlined]
public class Tuple<T1, T2, T3> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3> other
        && Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((Tuple<T1, T2, T3>)other);

    public void Deconstruct(out T1 item1, out T2 item2, out T3 item3)
    {
        item1 = Item1;
        item2 = Item2;
        item3 = Item3;
    }

    private int CompareTo(Tuple<T1, T2, T3> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        return order;
    }
}

/// <summary>An object of four values.</summary>
[Inlined]
public class Tuple<T1, T2, T3, T4> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4> other
        && Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((Tuple<T1, T2, T3, T4>)other);

    public void Deconstruct(out T1 item1, out T2 item2, out T3 item3, out T4 item4)
    {
        item1 = Item1;
        item2 = Item2;
        item3 = Item3;
        item4 = Item4;
    }

    private int CompareTo(Tuple<T1, T2, T3, T4> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        return order;
    }
}

/// <summary>An object of five values.</summary>
[Inlined]
public class Tuple<T1, T2, T3, T4, T5> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5> other
        && Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4) && Equality.AreEqual(Item5, other.Item5);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((Tuple<T1, T2, T3, T4, T5>)other);

    public void Deconstruct(out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5)
    {
        item1 = Item1;
        item2 = Item2;
        item3 = Item3;
        item4 = Item4;
        item5 = Item5;
    }

    private int CompareTo(Tuple<T1, T2, T3, T4, T5> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        return order;
    }
}

/// <summary>An object of six values.</summary>
[Inlined]
public class Tuple<T1, T2, T3, T4, T5, T6> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }
    public T6 Item6 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5, T6> other
        && Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4) && Equality.AreEqual(Item5, other.Item5)
            && Equality.AreEqual(Item6, other.Item6);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override string ToString() =>
        "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((Tuple<T1, T2, T3, T4, T5, T6>)other);

    public void Deconstruct(out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6)
    {
        item1 = Item1;
        item2 = Item2;
        item3 = Item3;
        item4 = Item4;
        item5 = Item5;
        item6 = Item6;
    }

    private int CompareTo(Tuple<T1, T2, T3, T4, T5, T6> other)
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

/// <summary>An object of seven values.</summary>
[Inlined]
public class Tuple<T1, T2, T3, T4, T5, T6, T7> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }
    public T6 Item6 { get; }
    public T7 Item7 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5, T6, T7> other
        && Equality.AreEqual(Item1, other.Item1) && Equality.AreEqual(Item2, other.Item2)
            && Equality.AreEqual(Item3, other.Item3)
        && Equality.AreEqual(Item4, other.Item4) && Equality.AreEqual(Item5, other.Item5)
            && Equality.AreEqual(Item6, other.Item6)
        && Equality.AreEqual(Item7, other.Item7);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override string ToString() =>
        "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ", " + Item7 + ")";
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((Tuple<T1, T2, T3, T4, T5, T6, T7>)other);

    public void Deconstruct(
        out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7)
    {
        item1 = Item1;
        item2 = Item2;
        item3 = Item3;
        item4 = Item4;
        item5 = Item5;
        item6 = Item6;
        item7 = Item7;
    }

    private int CompareTo(Tuple<T1, T2, T3, T4, T5, T6, T7> other)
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
