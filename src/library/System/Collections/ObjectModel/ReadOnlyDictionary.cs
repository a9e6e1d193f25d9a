namespace System.Collections.ObjectModel;

/// <summary>A view of a dictionary that can't change it, but shows its changes.</summary>
[Inlined]
public class ReadOnlyDictionary<TKey, TValue> : IReadOnlyDictionary<TKey, TValue>
{
    private readonly IDictionary<TKey, TValue> dictionary;

    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary) { this.dictionary = dictionary ?? throw new ArgumentNullException("dictionary"); }

    public int Count => dictionary.Count;
    public TValue this[TKey key] => dictionary[key];
    public ICollection<TKey> Keys => dictionary.Keys;
    public ICollection<TValue> Values => dictionary.Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => dictionary.Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => dictionary.Values;

    public bool ContainsKey(TKey key) => dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => dictionary.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => dictionary.GetEnumerator();
}
