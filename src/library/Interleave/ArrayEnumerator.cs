namespace Interleave;

/// <summary>Goes through an array of any rank, by rows.</summary>
[Inlined]
internal sealed class ArrayEnumerator<T> : IEnumerator<T>
{
    private readonly Array array;
    private int index = -1;

    public ArrayEnumerator(Array array) { this.array = array; }

    public T Current
    {
        get
        {
            int at = index;
            if (at < 0) throw new InvalidOperationException("Enumeration has not started. Call MoveNext.");
            if (at >= array.Length) throw new InvalidOperationException("Enumeration already finished.");
            return Intrinsic.ElementAt<T>(array, at);
        }
    }

    object IEnumerator.Current => Current;
    public bool MoveNext() => index < array.Length && ++index < array.Length;
    public void Reset() { index = -1; }
    public void Dispose() { }
}
