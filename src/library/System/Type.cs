namespace System;

/// <summary>A type, of which only the name and the identity are known.</summary>
public sealed class Type
{
    private Type() { }

    public string Name => Primitive.NameOf(this, false);

    public string FullName
    {
        get
        {
            string name = Primitive.NameOf(this, true);
            if (name.IndexOf('`') >= 0)
                Primitive.Cut("the FullName of a generic type names assemblies, which are not known");
            return name;
        }
    }

    public override string ToString() => Primitive.NameOf(this, true);
    public bool Equals(Type o) => (object)this == (object)o;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => Primitive.NameOf(this, false).Length;
    [Inlined] public static bool operator ==(Type left, Type right) => (object)left == (object)right;
    [Inlined] public static bool operator !=(Type left, Type right) => (object)left != (object)right;
}
