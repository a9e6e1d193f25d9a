namespace System.Runtime.CompilerServices;

/// <summary>What an object is, whatever it overrides.</summary>
public static class RuntimeHelpers
{
    /// <summary>The hash code that Object would give. Two objects may have the same one.</summary>
    public static int GetHashCode(object o) => o == null ? 0 : Primitive.IdentityHash(o);
}
