namespace System.Globalization;

/// <summary>A culture. There is only the invariant one.</summary>
public sealed class CultureInfo : IFormatProvider
{
    private CultureInfo() { }

    public static CultureInfo InvariantCulture { get; } = new CultureInfo();
    public static CultureInfo CurrentCulture => InvariantCulture;
    public string Name => "";

    object IFormatProvider.GetFormat(Type formatType) => null;
    public override string ToString() => Name;
}
