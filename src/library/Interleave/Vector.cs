namespace Interleave;

/// <summary>The base of T[].</summary>
internal abstract class Vector<T> : Array, IList<T>, IReadOnlyList<T>
{
    private T[] Self { [Inlined] get => Intrinsic.As<object, T[]>(this); }

    int ICollection<T>.Count { [Inlined] get => Primitive.LengthOf(this, 0); }
    int IReadOnlyCollection<T>.Count { [Inlined] get => Primitive.LengthOf(this, 0); }
    bool ICollection<T>.IsReadOnly => true;

    T IList<T>.this[int index]
    {
        [Inlined] get => At(index);
        set
        {
            Check.Index(index, Length, "index");
            Self[index] = value;
        }
    }

    T IReadOnlyList<T>.this[int index] { [Inlined] get => At(index); }

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new ArrayEnumerator<T>(this);
    int IList<T>.IndexOf(T item) => Array.IndexOf<T>(Self, item);
    bool ICollection<T>.Contains(T item) => Array.IndexOf<T>(Self, item) >= 0;
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) { Array.Copy(this, 0, array, arrayIndex, Length); }
    void ICollection<T>.Add(T item) { throw FixedSize(); }
    void ICollection<T>.Clear() { throw new NotSupportedException("Collection is read-only."); }
    bool ICollection<T>.Remove(T item) { throw FixedSize(); }
    void IList<T>.Insert(int index, T item) { throw FixedSize(); }
    void IList<T>.RemoveAt(int index) { throw FixedSize(); }

    public override IEnumerator GetEnumerator() => new ArrayEnumerator<T>(this);
    internal override object Load(int index) => Self[index];
    internal override void Store(int index, object value) { Self[index] = value == null ? default(T) : (T)value; }

    internal override void CopyElement(int index, Array destination, int destinationIndex)
    {
        CopyElementOf<T>(index, destination, destinationIndex);
    }

    [Inlined]
    private T At(int index)
    {
        Check.Index(index, Length, "index");
        return Self[index];
    }

    private static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");
}
