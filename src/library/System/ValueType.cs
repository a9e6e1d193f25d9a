namespace System;

/// <summary>The base of every struct.</summary>
public abstract class ValueType
{
    // The compiler overrides this in each of the user's structs, since only it can see the fields.
    public override bool Equals(object obj)
    {
        if (obj == null || GetType() != obj.GetType()) return false;
        Primitive.Cut("comparing two values of " + GetType().Name + " is not supported");
        return false;
    }

    public override int GetHashCode() => 0;
}
