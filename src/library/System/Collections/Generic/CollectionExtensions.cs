namespace System.Collections.Generic;

/// <summary>More members for dictionaries and lists.</summary>
public static class CollectionExtensions
{
    [Inlined]
    public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) =>
        GetValueOrDefault<TKey, TValue>(dictionary, key, default(TValue));

    /// <summary>The key's value, or the default if the key is missing.</summary>
    [Inlined]
    public static TValue GetValueOrDefault<TKey, TValue>(
        this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue)
    {
        Check.NotNull(dictionary, "dictionary");
        return dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
    }

    /// <summary>Tests, and then adds. Those are two calls, even on a concurrent dictionary.</summary>
    public static bool TryAdd<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
    {
        Check.NotNull(dictionary, "dictionary");
        if (dictionary.ContainsKey(key)) return false;
        dictionary.Add(key, value);
        return true;
    }

    /// <summary>Reads, and then removes. Those are two calls, even on a concurrent dictionary.</summary>
    public static bool Remove<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, out TValue value)
    {
        Check.NotNull(dictionary, "dictionary");
        if (!dictionary.TryGetValue(key, out value)) return false;
        dictionary.Remove(key);
        return true;
    }

    public static System.Collections.ObjectModel.ReadOnlyCollection<T> AsReadOnly<T>(this IList<T> list) =>
        new System.Collections.ObjectModel.ReadOnlyCollection<T>(list);

    public static System.Collections.ObjectModel.ReadOnlyDictionary<TKey, TValue> AsReadOnly<TKey, TValue>(
        this IDictionary<TKey, TValue> dictionary) =>
        new System.Collections.ObjectModel.ReadOnlyDictionary<TKey, TValue>(dictionary);
}
