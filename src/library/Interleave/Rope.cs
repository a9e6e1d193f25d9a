namespace Interleave;

/// <summary>
/// Text in pieces of one size, so that appending is quick and equal texts are equal states. It never changes.
/// </summary>
[Unshared, Inlined]
internal sealed class Rope
{
    private const int PieceSize = 256;

    private readonly Rope earlier;
    private readonly string last;

    public readonly int Length;

    private Rope(Rope earlier, string last)
    {
        this.earlier = earlier;
        this.last = last;
        Length = (earlier == null ? 0 : earlier.Length) + last.Length;
    }

    public static Rope Of(string text) => Extend(null, text);
    public Rope Append(string text) => Extend(earlier, Primitive.StringConcat(last, text));

    public char At(int index)
    {
        if ((uint)index >= (uint)Length) Throw.IndexOutOfRange();
        Rope piece = this;
        while (index < piece.Length - piece.last.Length) piece = piece.earlier;
        return piece.last[index % PieceSize];
    }

    public string Joined()
    {
        string text = last;
        for (Rope piece = earlier; piece != null; piece = piece.earlier)
            text = Primitive.StringConcat(piece.last, text);
        return text;
    }

    private static Rope Extend(Rope full, string text)
    {
        int start = 0;
        for (; text.Length - start > PieceSize; start += PieceSize)
            full = new Rope(full, Primitive.StringSlice(text, start, PieceSize));
        return new Rope(full, start == 0 ? text : Primitive.StringSlice(text, start, text.Length - start));
    }
}
