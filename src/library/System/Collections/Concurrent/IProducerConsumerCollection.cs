namespace System.Collections.Concurrent;

public interface IProducerConsumerCollection<T> : IEnumerable<T>, ICollection
{
    bool TryAdd(T item);
    bool TryTake(out T item);
    void CopyTo(T[] array, int index);
    T[] ToArray();
}

internal static class Snapshots
{
    public static object NoSyncRoot() => throw new NotSupportedException("The SyncRoot property may not be used for the synchronization of concurrent collections.");

    public static Chain<T> Of<T>(IEnumerable<T> collection) => Chain.From<T>(TaskStarts.Given<IEnumerable<T>>(collection, "collection"));

    public static void CopyTo<T>(Chain<T> items, Array array, int index) => Chain.CopyTo<T>(items, (T[])array, index);
}
