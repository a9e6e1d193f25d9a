namespace Interleave;

/// <summary>A row of items with no steps in it: a collection's contents, or a buffer that one call uses.</summary>
/// <remarks>
/// Once another thread can reach it, it never changes. Its room depends only on how many items it has, and what is
/// unused is zero, so equal rows are equal states.
/// </remarks>
[Unshared, Inlined]
internal sealed class Items<T>
{
    // Up to this many items, taking the first one moves the others, so that a queue's state does not show its past.
    private const int FewItems = 16;

    private T[] slots;
    private int first;

    public int Count;
    /// <summary>
    /// Replaced by each change that ends an enumeration. A counter would make an endless loop's states all differ.
    /// </summary>
    public object Stamp;

    public T this[int index]
    {
        get => slots[first + index];
        set => slots[first + index] = value;
    }

    public static Items<T> Of(IEnumerable<T> source, string name)
    {
        Check.NotNull(source, name);
        Items<T> items = new Items<T>();
        if (source is ICollection<T> collection)
        {
            // As in .NET, these are two calls, and another thread may change the collection between them.
            T[] array = new T[collection.Count];
            if (array.Length > 0) collection.CopyTo(array, 0);
            for (int i = 0; i < array.Length; i++) items.Add(array[i]);
        }
        else
        {
            foreach (T item in source) items.Add(item);
        }
        return items;
    }

    /// <summary>
    /// Starts a change of the collection that has this field, and gives contents that may be changed.
    /// </summary>
    public static Items<T> Begin(ref Items<T> contents)
    {
        Items<T> items = Primitive.BeginChange<Items<T>>(ref contents);
        return Primitive.IsShared(items) ? items.Copy() : items;
    }

    public static void End(ref Items<T> contents, Items<T> items, bool hasChanged)
    {
        if (hasChanged) items.Stamp = new object();
        Primitive.EndChange<Items<T>>(ref contents, items);
    }

    public Items<T> Copy()
    {
        Items<T> copy = (Items<T>)Primitive.Clone(this);
        if (slots != null) copy.slots = Intrinsic.As<object, T[]>(Primitive.Clone(slots));
        return copy;
    }

    public void Add(T item)
    {
        if (slots == null || first + Count == slots.Length) Move(RoomFor(Count + 1));
        slots[first + Count++] = item;
    }

    public void Insert(int index, T item)
    {
        Add(item);
        for (int i = first + Count - 1; i > first + index; i--) slots[i] = slots[i - 1];
        slots[first + index] = item;
    }

    public void InsertAll(int index, Items<T> others)
    {
        int count = others.Count;
        for (int i = 0; i < count; i++) Add(default(T));
        for (int i = first + Count - 1; i >= first + index + count; i--) slots[i] = slots[i - count];
        for (int i = 0; i < count; i++) slots[first + index + i] = others[i];
    }

    public void Remove(int index, int count)
    {
        if (index == 0 && Count - count > FewItems)
        {
            for (int i = 0; i < count; i++) slots[first++] = default(T);
            Count -= count;
            return;
        }
        int end = first + Count;
        for (int i = first + index; i < end; i++) slots[i] = i + count < end ? slots[i + count] : default(T);
        Count -= count;
        if (Count == 0) Clear();
        else if (Count <= FewItems && (first > 0 || slots.Length != RoomFor(Count))) Move(RoomFor(Count));
    }

    public void Clear()
    {
        slots = null;
        first = 0;
        Count = 0;
    }

    public void Reverse(int index, int count)
    {
        for (int low = first + index, high = low + count - 1; low < high; low++, high--)
        {
            T item = slots[low];
            slots[low] = slots[high];
            slots[high] = item;
        }
    }

    public int IndexOf(T item, int start)
    {
        for (int i = start; i < Count; i++)
            if (Equality.AreEqual<T>(slots[first + i], item)) return i;
        return -1;
    }

    public T[] ToArray()
    {
        T[] array = new T[Count];
        for (int i = 0; i < Count; i++) array[i] = slots[first + i];
        return array;
    }

    private static int RoomFor(int count)
    {
        if (count <= 4) return count;
        int room = 8;
        while (room < (count > FewItems ? count + count / 2 : count)) room *= 2;
        return room;
    }

    private void Move(int room)
    {
        T[] moved = new T[room];
        for (int i = 0; i < Count; i++) moved[i] = slots[first + i];
        slots = moved;
        first = 0;
    }
}
