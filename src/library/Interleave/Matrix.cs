namespace Interleave;

/// <summary>The base of an array of T with more than one dimension.</summary>
internal abstract class Matrix<T> : Array
{
    public override IEnumerator GetEnumerator() => new ArrayEnumerator<T>(this);
    internal override object Load(int index) => Intrinsic.ElementAt<T>(this, index);

    internal override void Store(int index, object value)
    {
        Intrinsic.ElementAt<T>(this, index) = value == null ? default(T) : (T)value;
    }

    internal override void CopyElement(int index, Array destination, int destinationIndex)
    {
        CopyElementOf<T>(index, destination, destinationIndex);
    }
}
