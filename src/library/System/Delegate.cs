namespace System;

/// <summary>A method with its target, or a list of them. It never changes.</summary>
public abstract class Delegate
{
    // A list is a copy of its last entry, in which this holds the entries before it.
    [Unshared] internal Delegate previous;

    public bool HasSingleTarget => (object)previous == null;

    /// <summary>The delegates that a call runs, in order.</summary>
    public Delegate[] GetInvocationList()
    {
        int count = 0;
        for (Delegate entry = this; (object)entry != null; entry = entry.previous) count++;
        Delegate[] list = new Delegate[count];
        for (Delegate entry = this; (object)entry != null; entry = entry.previous) list[--count] = entry.After(null);
        return list;
    }

    public override bool Equals(object obj) => obj is Delegate other && this == other;
    public override int GetHashCode() => (object)previous == null ? 1 : previous.GetHashCode() + 1;

    /// <summary>The entries of the first, then those of the second.</summary>
    public static Delegate Combine(Delegate a, Delegate b)
    {
        if ((object)a == null) return b;
        if ((object)b == null) return a;
        if (a.GetType() != b.GetType()) throw new ArgumentException("Delegates must be of the same type.");
        return b.After(Combine(a, b.previous));
    }

    /// <summary>The source without the last run of entries that equals the value.</summary>
    public static Delegate Remove(Delegate source, Delegate value)
    {
        if ((object)source == null || (object)value == null) return source;
        if (source.GetType() != value.GetType()) throw new ArgumentException("Delegates must be of the same type.");
        if (EndsWith(source, value, out Delegate rest)) return rest;
        return source.After(Remove(source.previous, value));
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        Delegate shorter = Remove(source, value);
        return (object)shorter == (object)source ? source : RemoveAll(shorter, value);
    }

    [Inlined]
    public static bool operator ==(Delegate d1, Delegate d2)
    {
        if ((object)d1 == null || (object)d2 == null) return (object)d1 == (object)d2;
        return Primitive.TypeOf(d1) == Primitive.TypeOf(d2) && EndsWith(d1, d2, out Delegate rest)
            && (object)rest == null;
    }

    [Inlined] public static bool operator !=(Delegate d1, Delegate d2) => !(d1 == d2);

    [Inlined]
    private static bool EndsWith(Delegate list, Delegate end, out Delegate rest)
    {
        rest = list;
        for (; (object)end != null; end = end.previous)
        {
            if ((object)rest == null || !Primitive.SameCall(rest, end)) return false;
            rest = rest.previous;
        }
        return true;
    }

    private Delegate After(Delegate earlier)
    {
        if ((object)previous == (object)earlier) return this;
        Delegate copy = (Delegate)Primitive.Clone(this);
        copy.previous = earlier;
        return copy;
    }
}

/// <summary>The base of every delegate type.</summary>
public abstract class MulticastDelegate : Delegate
{
}
