namespace Interleave;

/// <summary>
/// An introspective sort, with .NET's thresholds and pivots so that equal elements end in the same order.
/// </summary>
internal sealed class Sorter<T>
{
    private const int SmallRange = 16;

    private readonly T[] items;
    private readonly IComparer<T> comparer;

    public Sorter(T[] items, IComparer<T> comparer)
    {
        this.items = items;
        this.comparer = comparer;
    }

    public static int Compare(IComparer<T> comparer, T first, T second)
    {
        try { return Equality.CompareBy<T>(comparer, first, second); }
        catch (Exception cause)
        {
            throw new InvalidOperationException("Failed to compare two elements in the array.", cause);
        }
    }

    public void Sort(int start, int count)
    {
        int depth = 0;
        for (int left = count; left > 0; left /= 2) depth += 2;
        SortRange(start, start + count - 1, depth);
    }

    private void SortRange(int first, int last, int depth)
    {
        while (last - first >= SmallRange && depth > 0)
        {
            depth--;
            int pivot = Partition(first, last);
            SortRange(pivot + 1, last, depth);
            last = pivot - 1;
        }
        int count = last - first + 1;
        if (count == 2) Order(first, last);
        else if (count == 3) OrderThree(first, first + 1, last);
        else if (count <= SmallRange) InsertEach(first, last);
        else SortAsHeap(first, count);
    }

    private int Partition(int first, int last)
    {
        int middle = first + (last - first) / 2;
        OrderThree(first, middle, last);
        T pivot = items[middle];
        Swap(middle, last - 1);
        int low = first;
        int high = last - 1;
        while (true)
        {
            do low++; while (low < last && IsBefore(items[low], pivot));
            do high--; while (high > first && IsBefore(pivot, items[high]));
            if (low >= high) break;
            Swap(low, high);
        }
        if (low != last - 1) Swap(low, last - 1);
        return low;
    }

    private void InsertEach(int first, int last)
    {
        for (int next = first + 1; next <= last; next++)
        {
            T item = items[next];
            int at = next;
            for (; at > first && IsBefore(item, items[at - 1]); at--) items[at] = items[at - 1];
            items[at] = item;
        }
    }

    private void SortAsHeap(int first, int count)
    {
        for (int parent = count / 2 - 1; parent >= 0; parent--) Sink(first, parent, count);
        while (--count > 0)
        {
            Swap(first, first + count);
            Sink(first, 0, count);
        }
    }

    private void Sink(int first, int parent, int count)
    {
        for (int child = 2 * parent + 1; child < count; child = 2 * parent + 1)
        {
            if (child + 1 < count && IsBefore(items[first + child], items[first + child + 1])) child++;
            if (!IsBefore(items[first + parent], items[first + child])) return;
            Swap(first + parent, first + child);
            parent = child;
        }
    }

    private void OrderThree(int first, int second, int third)
    {
        Order(first, second);
        Order(first, third);
        Order(second, third);
    }

    private void Order(int first, int second)
    {
        if (Compare(comparer, items[first], items[second]) > 0) Swap(first, second);
    }

    private bool IsBefore(T first, T second) => Compare(comparer, first, second) < 0;

    private void Swap(int first, int second)
    {
        T item = items[first];
        items[first] = items[second];
        items[second] = item;
    }
}
