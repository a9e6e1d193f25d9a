namespace System.Collections.Generic;

/// <summary>The base of an order of T.</summary>
public abstract class Comparer<T> : IComparer<T>
{
    private static readonly Comparer<T> standard = new Standard();

    /// <summary>The order that T has itself. Null is first.</summary>
    public static Comparer<T> Default { [Inlined] get => standard; }
    public static Comparer<T> Create(Comparison<T> comparison) =>
        new Given(comparison ?? throw new ArgumentNullException("comparison"));
    public abstract int Compare(T x, T y);

    private sealed class Standard : Comparer<T>
    {
        [Inlined] public override int Compare(T x, T y) => Equality.Compare<T>(x, y);
    }

    private sealed class Given : Comparer<T>
    {
        private readonly Comparison<T> comparison;

        public Given(Comparison<T> comparison) { this.comparison = comparison; }

        [Inlined] public override int Compare(T x, T y) => comparison(x, y);
    }
}
