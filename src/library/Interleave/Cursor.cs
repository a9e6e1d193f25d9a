namespace Interleave;

/// <summary>An enumerator's place in a row of items, which it is given afresh at each step.</summary>
[Inlined]
internal struct Cursor<T>
{
    private readonly object stamp;
    private int taken;

    public T Current;

    public Cursor(Items<T> items) { stamp = items.Stamp; }

    public bool MoveNext(Items<T> items, bool isBackwards, string complaint = Check.Modified)
    {
        Check.Unchanged(stamp, items.Stamp, complaint);
        bool hasMore = taken < items.Count;
        Current = hasMore ? items[isBackwards ? items.Count - 1 - taken : taken] : default(T);
        if (hasMore) taken++;
        return hasMore;
    }

    public void Reset(Items<T> items, string complaint = Check.Modified)
    {
        Check.Unchanged(stamp, items.Stamp, complaint);
        taken = 0;
        Current = default(T);
    }
}
