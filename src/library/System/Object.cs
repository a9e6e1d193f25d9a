namespace System;

/// <summary>The base of every type.</summary>
public class Object
{
    public Object() { }

    /// <summary>Unless overridden, whether both are the same object.</summary>
    public virtual bool Equals(object obj) => this == obj;
    public virtual int GetHashCode() => Primitive.IdentityHash(this);
    /// <summary>Unless overridden, the name of the type.</summary>
    public virtual string ToString() => Primitive.NameOf(Primitive.TypeOf(this), true);
    public Type GetType() => Primitive.TypeOf(this);

    /// <summary>A shallow copy.</summary>
    protected object MemberwiseClone()
    {
        if (Primitive.IsShared(this)) Primitive.Assume("MemberwiseClone copies a shared object in one step");
        return Primitive.Clone(this);
    }

    public static bool Equals(object objA, object objB) =>
        objA == objB || (objA != null && objB != null && objA.Equals(objB));
    [Inlined] public static bool ReferenceEquals(object objA, object objB) => objA == objB;
}
