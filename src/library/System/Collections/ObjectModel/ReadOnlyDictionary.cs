namespace System.Collections.ObjectModel;

/// <summary>A view of a dictionary that can't change it, but shows its changes.</summary>
[Inlined]
public class ReadOnlyDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IUnordered
{
    private readonly IDictionary<TKey, TValue> dictionary;

    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary)
    {
        this.dictionary = dictionary ?? throw new ArgumentNullException("dictionary");
    }

    public int Count => dictionary.Count;
    public TValue this[TKey key] => dictionary[key];
    public ICollection<TKey> Keys => dictionary.Keys;
    public ICollection<TValue> Values => dictionary.Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => dictionary.Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => dictionary.Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => dictionary[key];
        set => throw Refused();
    }

    public bool ContainsKey(TKey key) => dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => dictionary.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => dictionary.GetEnumerator();
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => dictionary.Contains(item);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex)
    {
        dictionary.CopyTo(array, arrayIndex);
    }

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) { throw Refused(); }
    bool IDictionary<TKey, TValue>.Remove(TKey key) { throw Refused(); }
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) { throw Refused(); }
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) { throw Refused(); }
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() { throw Refused(); }

    private static Exception Refused() => new NotSupportedException("Collection is read-only.");
}
