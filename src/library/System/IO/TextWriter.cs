namespace System.IO;

/// <summary>Somewhere to write text, such as Console.Out.</summary>
public abstract class TextWriter : IDisposable
{
    internal TextWriter() { }

    public abstract void Write(char value);
    public abstract void Write(string value);
    public abstract void WriteLine(string value);

    public void Write(char[] buffer) { Write(new string(buffer)); }
    public void Write(object value) { Write(Interleave.Text.Of<object>(value)); }
    public void Write(string format, object arg0) { Write(string.Format(format, arg0)); }
    public void Write(string format, params object[] arg) { Write(string.Format(format, arg)); }
    public void WriteLine() { Write("\n"); }
    public void WriteLine(char[] buffer) { WriteLine(new string(buffer)); }
    public void WriteLine(object value) { WriteLine(Interleave.Text.Of<object>(value)); }
    public void WriteLine(string format, object arg0) { WriteLine(string.Format(format, arg0)); }
    public void WriteLine(string format, params object[] arg) { WriteLine(string.Format(format, arg)); }
    public void Flush() { }
    public void Dispose() { }

    public Task WriteAsync(string value)
    {
        Write(value);
        return Task.CompletedTask;
    }

    public Task WriteLineAsync(string value)
    {
        WriteLine(value);
        return Task.CompletedTask;
    }
}
