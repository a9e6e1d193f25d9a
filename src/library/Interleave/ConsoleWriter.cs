namespace Interleave;

/// <summary>Console.Out or Console.Error.</summary>
internal sealed class ConsoleWriter : System.IO.TextWriter
{
    public static readonly ConsoleWriter Output = new ConsoleWriter(false);
    public static readonly ConsoleWriter Error = new ConsoleWriter(true);

    private readonly bool isError;

    private ConsoleWriter(bool isError) { this.isError = isError; }

    public override void Write(char value) { Write(value.ToString()); }
    public override void WriteLine(string value) { Write(value + "\n"); }

    public override void Write(string value)
    {
        if (value == null) return;
        if (isError) Primitive.Remark("writes to Console.Error: " + value.TrimEnd('\n'));
        else Primitive.Print(value);
    }
}
