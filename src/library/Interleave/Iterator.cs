namespace Interleave;

/// <summary>What a method with <c>yield</c> returns.</summary>
internal sealed class Iterator<T> : IEnumerable<T>, IEnumerator<T>
{
    private enum Stage { Fresh, Suspended, Disposing, Finished }

    private readonly Coroutine coroutine;
    private Stage stage;
    private T current;

    public Iterator(Coroutine coroutine) { this.coroutine = coroutine; }

    public T Current => current;
    object IEnumerator.Current => current;
    public bool IsDisposing => stage == Stage.Disposing;

    public void Yield(T value) { current = value; }

    public IEnumerator<T> GetEnumerator() => new Iterator<T>((Coroutine)Primitive.Clone(coroutine));
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public bool MoveNext()
    {
        if (stage >= Stage.Disposing) return false;
        // It stays finished if the body throws, and looks so to a call made while the body runs.
        stage = Stage.Finished;
        if (!Primitive.Resume(coroutine, this)) return false;
        stage = Stage.Suspended;
        return true;
    }

    public void Dispose()
    {
        if (stage != Stage.Suspended)
        {
            stage = Stage.Finished;
            return;
        }
        stage = Stage.Disposing;
        Primitive.Resume(coroutine, this);
    }

    public void Reset() { throw new NotSupportedException(); }
}
