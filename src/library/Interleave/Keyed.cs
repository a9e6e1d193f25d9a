namespace Interleave;

/// <summary>The exceptions of dictionaries.</summary>
[Inlined]
internal static class Keyed
{
    public static Exception Missing<TKey>(TKey key) =>
        new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");
    public static Exception Twice<TKey>(TKey key) =>
        new ArgumentException("An item with the same key has already been added. Key: " + key);
}
