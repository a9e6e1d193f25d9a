namespace System.Collections.Generic;

/// <summary>The base of an equality of T.</summary>
public abstract class EqualityComparer<T> : IEqualityComparer<T>
{
    private static readonly EqualityComparer<T> standard = new Standard();

    /// <summary>The equality that T has itself.</summary>
    public static EqualityComparer<T> Default { [Inlined] get => standard; }
    public abstract bool Equals(T x, T y);
    public abstract int GetHashCode(T obj);

    public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode = null) =>
        new Given(equals ?? throw new ArgumentNullException("equals"), getHashCode);

    [Inlined]
    private sealed class Standard : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => Equality.AreEqual<T>(x, y);
        public override int GetHashCode(T obj) => Equality.HashOf<T>(obj);
    }

    [Inlined]
    private sealed class Given : EqualityComparer<T>
    {
        private readonly Func<T, T, bool> equals;
        private readonly Func<T, int> hash;

        public Given(Func<T, T, bool> equals, Func<T, int> hash)
        {
            this.equals = equals;
            this.hash = hash;
        }

        public override bool Equals(T x, T y) => equals(x, y);
        public override int GetHashCode(T obj) => hash != null ? hash(obj) : throw new NotSupportedException();
    }
}

/// <summary>Equality as being the same object.</summary>
[Inlined]
public sealed class ReferenceEqualityComparer : IEqualityComparer<object>
{
    private ReferenceEqualityComparer() { }

    public static ReferenceEqualityComparer Instance { get; } = new ReferenceEqualityComparer();
    public new bool Equals(object x, object y) => x == y;
    public int GetHashCode(object obj) => obj == null ? 0 : Primitive.IdentityHash(obj);
}
