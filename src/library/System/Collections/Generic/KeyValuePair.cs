namespace System.Collections.Generic;

/// <summary>Makes pairs.</summary>
public static class KeyValuePair
{
    [Inlined]
    public static KeyValuePair<TKey, TValue> Create<TKey, TValue>(TKey key, TValue value) =>
        new KeyValuePair<TKey, TValue>(key, value);
}

/// <summary>A key with its value.</summary>
[Inlined]
public readonly struct KeyValuePair<TKey, TValue>
{
    public KeyValuePair(TKey key, TValue value)
    {
        Key = key;
        Value = value;
    }

    public TKey Key { get; }
    public TValue Value { get; }

    public void Deconstruct(out TKey key, out TValue value)
    {
        key = Key;
        value = Value;
    }

    public override bool Equals(object obj) =>
        obj is KeyValuePair<TKey, TValue> other && Equals(Key, other.Key) && Equals(Value, other.Value);
    public override int GetHashCode() => Equality.HashOf<TKey>(Key);
    public override string ToString() => "[" + Key + ", " + Value + "]";
}
