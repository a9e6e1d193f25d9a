namespace Interleave;

/// <summary>The exceptions that the machine and the compiler's own code raise.</summary>
internal static class Throw
{
    public static void NullReference() { throw new NullReferenceException(); }
    public static void IndexOutOfRange() { throw new IndexOutOfRangeException(); }
    public static void DivideByZero() { throw new DivideByZeroException(); }
    public static void Overflow() { throw new OverflowException(); }
    public static void InvalidCast() { throw new InvalidCastException(); }
    public static void ArrayTypeMismatch() { throw new ArrayTypeMismatchException(); }
    public static void SwitchExpression() { throw new SwitchExpressionException(); }
}
