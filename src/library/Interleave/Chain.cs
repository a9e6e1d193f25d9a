namespace Interleave;

/// <summary>A list that never changes, so that reading it takes no step and a snapshot is free. Null is the empty one.</summary>
[Unshared]
internal sealed class Chain<T>
{
    public readonly T First;
    // Set only while the chain is being built.
    public Chain<T> Rest;

    public Chain(T first, Chain<T> rest)
    {
        First = first;
        Rest = rest;
    }
}

internal static class Chain
{
    public static int Count<T>(Chain<T> chain)
    {
        int count = 0;
        for (; chain != null; chain = chain.Rest) count++;
        return count;
    }

    public static T At<T>(Chain<T> chain, int index)
    {
        for (; index > 0; index--) chain = chain.Rest;
        return chain.First;
    }

    /// <summary>With <paramref name="rest"/> in place of all from the link <paramref name="end"/> on.</summary>
    public static Chain<T> Splice<T>(Chain<T> chain, Chain<T> end, Chain<T> rest)
    {
        if (chain == end) return rest;
        Chain<T> head = new Chain<T>(chain.First, rest);
        Chain<T> last = head;
        for (chain = chain.Rest; chain != end; chain = chain.Rest)
        {
            Chain<T> link = new Chain<T>(chain.First, rest);
            last.Rest = link;
            last = link;
        }
        return head;
    }

    public static Chain<T> Append<T>(Chain<T> chain, T item) => Splice<T>(chain, null, new Chain<T>(item, null));

    public static Chain<T> RemoveAt<T>(Chain<T> chain, int index)
    {
        Chain<T> link = chain;
        for (; index > 0; index--) link = link.Rest;
        return Splice<T>(chain, link, link.Rest);
    }

    public static bool Contains<T>(Chain<T> chain, T item) where T : class
    {
        while (chain != null && (object)chain.First != (object)item) chain = chain.Rest;
        return chain != null;
    }

    /// <summary>The same chain if that very object is not in it.</summary>
    public static Chain<T> Remove<T>(Chain<T> chain, T item) where T : class
    {
        Chain<T> link = chain;
        while (link != null && (object)link.First != (object)item) link = link.Rest;
        return link == null ? chain : Splice<T>(chain, link, link.Rest);
    }

    public static Chain<T> Reverse<T>(Chain<T> chain)
    {
        Chain<T> reversed = null;
        for (; chain != null; chain = chain.Rest) reversed = new Chain<T>(chain.First, reversed);
        return reversed;
    }

    public static Chain<T> Of<T>(T[] items)
    {
        Chain<T> chain = null;
        for (int i = items.Length - 1; i >= 0; i--) chain = new Chain<T>(items[i], chain);
        return chain;
    }

    /// <summary>It runs the user's code, so it is never in an atomic block.</summary>
    public static Chain<T> From<T>(IEnumerable<T> items)
    {
        Chain<T> reversed = null;
        foreach (T item in items) reversed = new Chain<T>(item, reversed);
        return Reverse<T>(reversed);
    }

    public static T[] ToArray<T>(Chain<T> chain)
    {
        T[] items = new T[Count<T>(chain)];
        for (int i = 0; chain != null; chain = chain.Rest) items[i++] = chain.First;
        return items;
    }

    public static void CopyTo<T>(Chain<T> chain, T[] array, int index)
    {
        if (array == null) throw new ArgumentNullException("array");
        if (index < 0) throw new ArgumentOutOfRangeException("index");
        if (array.Length - index < Count<T>(chain))
            throw new ArgumentException(
                "Destination array was not long enough. Check the destination index, length, and the array's lower bounds.", "destinationArray");
        for (; chain != null; chain = chain.Rest) array[index++] = chain.First;
    }
}

[Unshared]
internal sealed class ChainEnumerator<T> : IEnumerator<T>
{
    private Chain<T> rest;
    private T current;

    public ChainEnumerator(Chain<T> chain) { rest = chain; }

    public T Current => current;
    object IEnumerator.Current => current;

    public bool MoveNext()
    {
        if (rest == null) return false;
        current = rest.First;
        rest = rest.Rest;
        return true;
    }

    public void Reset() => throw new NotSupportedException();
    public void Dispose() { }
}
