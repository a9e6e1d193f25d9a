namespace System;

/// <summary>
/// The base of every array. Its methods use one element at a time, so other threads can come between.
/// </summary>
public abstract class Array : ICollection, ICloneable
{
    /// <summary>The number of elements in all dimensions.</summary>
    public int Length
    {
        [Inlined]
        get
        {
            int length = Primitive.LengthOf(this, 0);
            for (int i = Primitive.RankOf(this) - 1; i > 0; i--) length *= Primitive.LengthOf(this, i);
            return length;
        }
    }

    public long LongLength { [Inlined] get => Length; }
    public int Rank { [Inlined] get => Primitive.RankOf(this); }
    public object SyncRoot => this;
    public bool IsSynchronized => false;
    int ICollection.Count => Length;

    [Inlined]
    public int GetLength(int dimension)
    {
        if ((uint)dimension >= (uint)Primitive.RankOf(this))
            throw new IndexOutOfRangeException("Array does not have that many dimensions.");
        return Primitive.LengthOf(this, dimension);
    }

    [Inlined] public int GetLowerBound(int dimension) => GetLength(dimension) * 0;
    [Inlined] public int GetUpperBound(int dimension) => GetLength(dimension) - 1;
    public object GetValue(int index) => Load(VectorIndex(index));
    public void SetValue(object value, int index) { Store(VectorIndex(index), value); }
    public abstract IEnumerator GetEnumerator();
    public void CopyTo(Array array, int index) { Copy(this, 0, array, index, Length); }

    /// <summary>A shallow copy.</summary>
    public object Clone()
    {
        Array copy = (Array)Primitive.Clone(this);
        // Cloning takes no step, so elements that others can change are read again, one by one.
        if (Primitive.IsShared(this))
            for (int i = 0; i < Length; i++) CopyElement(i, copy, i);
        return copy;
    }

    internal abstract object Load(int index);
    internal abstract void Store(int index, object value);
    internal abstract void CopyElement(int index, Array destination, int destinationIndex);

    internal void CopyElementOf<T>(int index, Array destination, int destinationIndex)
    {
        T element = Intrinsic.ElementAt<T>(this, index);
        if (Primitive.TypeOf(this) == Primitive.TypeOf(destination))
            Intrinsic.ElementAt<T>(destination, destinationIndex) = element;
        else if (Intrinsic.IsValueType<T>() && !(destination is object[]))
            Primitive.Cut("copying between arrays of different value types is not supported");
        else destination.Store(destinationIndex, element);
    }

    private int VectorIndex(int index)
    {
        if (Rank != 1) throw new ArgumentException("Array was not a one-dimensional array.");
        if ((uint)index >= (uint)Length) throw new IndexOutOfRangeException();
        return index;
    }

    public static T[] Empty<T>() => EmptyArray<T>.Value;
    public static System.Collections.ObjectModel.ReadOnlyCollection<T> AsReadOnly<T>(T[] array) =>
        new System.Collections.ObjectModel.ReadOnlyCollection<T>(array);
    public static void Clear(Array array) { Clear(array, 0, LengthOf(array)); }

    public static void Clear(Array array, int index, int length)
    {
        if (index < 0 || length < 0 || LengthOf(array) - index < length) throw new IndexOutOfRangeException();
        for (int i = 0; i < length; i++) array.Store(index + i, null);
    }

    public static void Copy(Array sourceArray, Array destinationArray, int length)
    {
        Copy(sourceArray, 0, destinationArray, 0, length);
    }

    /// <summary>Copies elements. The two ranges may overlap.</summary>
    public static void Copy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        Check.NotNull(sourceArray, "sourceArray");
        Check.NotNull(destinationArray, "destinationArray");
        if (sourceArray.Rank != destinationArray.Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        ArgumentOutOfRangeException.ThrowIfNegative(length, "length");
        Check.NotNegative(sourceIndex, "sourceIndex");
        Check.NotNegative(destinationIndex, "destinationIndex");
        if (sourceArray.Length - sourceIndex < length)
            throw new ArgumentException(
                "Source array was not long enough. Check the source index, length, and the array's lower bounds.",
                "sourceArray");
        if (destinationArray.Length - destinationIndex < length)
            throw new ArgumentException(
                "Destination array was not long enough. "
                + "Check the destination index, length, and the array's lower bounds.",
                "destinationArray");
        bool backwards = sourceArray == destinationArray && sourceIndex < destinationIndex;
        for (int done = 0; done < length; done++)
        {
            int i = backwards ? length - 1 - done : done;
            sourceArray.CopyElement(sourceIndex + i, destinationArray, destinationIndex + i);
        }
    }

    /// <summary>Replaces the array by a new one of that size, with the same first elements.</summary>
    public static void Resize<T>(ref T[] array, int newSize)
    {
        Check.NotNegative(newSize, "newSize");
        T[] old = array;
        if (old != null && old.Length == newSize) return;
        T[] resized = new T[newSize];
        for (int i = 0; old != null && i < old.Length && i < newSize; i++) resized[i] = old[i];
        array = resized;
    }

    public static void Fill<T>(T[] array, T value) { Fill<T>(array, value, 0, LengthOf(array)); }

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        CheckPart(array, startIndex, count);
        for (int i = 0; i < count; i++) array[startIndex + i] = value;
    }

    public static int IndexOf<T>(T[] array, T value) => IndexOf<T>(array, value, 0, LengthOf(array));
    public static int IndexOf<T>(T[] array, T value, int startIndex) =>
        IndexOf<T>(array, value, startIndex, LengthOf(array) - startIndex);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        CheckPart(array, startIndex, count);
        for (int i = startIndex; i < startIndex + count; i++)
            if (Equality.AreEqual<T>(array[i], value)) return i;
        return -1;
    }

    public static int LastIndexOf<T>(T[] array, T value)
    {
        int i = LengthOf(array) - 1;
        while (i >= 0 && !Equality.AreEqual<T>(array[i], value)) i--;
        return i;
    }

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex<T>(array, 0, match) >= 0;
    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex<T>(array, 0, match);

    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match)
    {
        Check.Position(startIndex, LengthOf(array), "startIndex");
        Check.NotNull(match, "match");
        for (int i = startIndex; i < array.Length; i++)
            if (match(array[i])) return i;
        return -1;
    }

    public static int FindLastIndex<T>(T[] array, Predicate<T> match)
    {
        int i = LengthOf(array) - 1;
        Check.NotNull(match, "match");
        while (i >= 0 && !match(array[i])) i--;
        return i;
    }

    public static T Find<T>(T[] array, Predicate<T> match)
    {
        int i = FindIndex<T>(array, 0, match);
        return i < 0 ? default(T) : array[i];
    }

    public static T FindLast<T>(T[] array, Predicate<T> match)
    {
        int i = FindLastIndex<T>(array, match);
        return i < 0 ? default(T) : array[i];
    }

    public static T[] FindAll<T>(T[] array, Predicate<T> match)
    {
        Items<T> found = new Items<T>();
        for (int i = FindIndex<T>(array, 0, match); i >= 0; i = FindIndex<T>(array, i + 1, match)) found.Add(array[i]);
        return found.ToArray();
    }

    public static bool TrueForAll<T>(T[] array, Predicate<T> match)
    {
        int length = LengthOf(array);
        Check.NotNull(match, "match");
        for (int i = 0; i < length; i++)
            if (!match(array[i])) return false;
        return true;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        int length = LengthOf(array);
        Check.NotNull(action, "action");
        for (int i = 0; i < length; i++) action(array[i]);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        TOutput[] converted = new TOutput[LengthOf(array)];
        Check.NotNull(converter, "converter");
        for (int i = 0; i < converted.Length; i++) converted[i] = converter(array[i]);
        return converted;
    }

    public static void Reverse<T>(T[] array) { Reverse<T>(array, 0, LengthOf(array)); }

    public static void Reverse<T>(T[] array, int index, int length)
    {
        Check.Range(index, length, LengthOf(array), "length");
        for (int low = index, high = index + length - 1; low < high; low++, high--)
        {
            T first = array[low];
            array[low] = array[high];
            array[high] = first;
        }
    }

    public static void Sort<T>(T[] array) { Sort<T>(array, 0, LengthOf(array), null); }
    public static void Sort<T>(T[] array, IComparer<T> comparer) { Sort<T>(array, 0, LengthOf(array), comparer); }
    public static void Sort<T>(T[] array, int index, int length) { Sort<T>(array, index, length, null); }

    public static void Sort<T>(T[] array, Comparison<T> comparison)
    {
        Check.NotNull(comparison, "comparison");
        Sort<T>(array, 0, LengthOf(array), Comparer<T>.Create(comparison));
    }

    /// <summary>Sorts in place. Equal elements may change places.</summary>
    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer)
    {
        Check.Range(index, length, LengthOf(array), "length");
        new Sorter<T>(array, comparer).Sort(index, length);
    }

    /// <summary>Sorts the keys, and moves each item with its key.</summary>
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items)
    {
        Check.NotNull(keys, "keys");
        if (items == null)
        {
            Sort<TKey>(keys);
            return;
        }
        Check.Range(0, keys.Length, items.Length);
        KeyValuePair<TKey, TValue>[] pairs = new KeyValuePair<TKey, TValue>[keys.Length];
        for (int i = 0; i < pairs.Length; i++) pairs[i] = new KeyValuePair<TKey, TValue>(keys[i], items[i]);
        Sort<KeyValuePair<TKey, TValue>>(pairs, (a, b) => Equality.Compare<TKey>(a.Key, b.Key));
        for (int i = 0; i < pairs.Length; i++)
        {
            keys[i] = pairs[i].Key;
            items[i] = pairs[i].Value;
        }
    }

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch<T>(array, 0, LengthOf(array), value, null);
    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) =>
        BinarySearch<T>(array, 0, LengthOf(array), value, comparer);
    public static int BinarySearch<T>(T[] array, int index, int length, T value) =>
        BinarySearch<T>(array, index, length, value, null);

    /// <summary>The index of the value in a sorted range, or the complement of where it would go.</summary>
    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        Check.Range(index, length, LengthOf(array), "length");
        int low = index;
        int high = index + length - 1;
        while (low <= high)
        {
            int middle = low + (high - low) / 2;
            int order = Sorter<T>.Compare(comparer, array[middle], value);
            if (order == 0) return middle;
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    private static int LengthOf(Array array)
    {
        Check.NotNull(array, "array");
        return array.Length;
    }

    private static void CheckPart(Array array, int startIndex, int count)
    {
        Check.Position(startIndex, LengthOf(array), "startIndex");
        if (count < 0 || count > array.Length - startIndex)
            throw new ArgumentOutOfRangeException("count",
                "Count must be positive and count must refer to a location within the string/array/collection.");
    }
}

internal static class EmptyArray<T>
{
    public static readonly T[] Value = new T[0];
}
