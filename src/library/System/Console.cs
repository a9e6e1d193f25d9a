namespace System;

/// <summary>The program's output. Each call writes its text whole.</summary>
public static class Console
{
    public static System.IO.TextWriter Out => ConsoleWriter.Output;
    /// <summary>Its text is shown in a trace, but is no part of the output.</summary>
    public static System.IO.TextWriter Error => ConsoleWriter.Error;
    /// <summary>Colours are no part of the output.</summary>
    public static ConsoleColor ForegroundColor { set { } }
    public static ConsoleColor BackgroundColor { set { } }

    public static void ResetColor() { }

    public static void Write(string value)
    {
        if (value != null) Primitive.Print(value);
    }

    public static void Write(object value) { Write(Interleave.Text.Of<object>(value)); }
    public static void Write(bool value) { Write(value.ToString()); }
    public static void Write(char value) { Write(value.ToString()); }
    public static void Write(char[] buffer) { Write(new string(buffer)); }
    public static void Write(int value) { Write(value.ToString()); }
    public static void Write(uint value) { Write(value.ToString()); }
    public static void Write(long value) { Write(value.ToString()); }
    public static void Write(ulong value) { Write(value.ToString()); }
    public static void Write(float value) { Write(value.ToString()); }
    public static void Write(double value) { Write(value.ToString()); }
    public static void Write(decimal value) { Write(value.ToString()); }
    public static void Write(string format, object arg0) { Write(string.Format(format, arg0)); }
    public static void Write(string format, params object[] arg) { Write(string.Format(format, arg ?? new object[2])); }

    public static void WriteLine() { Primitive.Print("\n"); }

    public static void WriteLine(string value)
    {
        Primitive.Print(value == null ? "\n" : Primitive.StringConcat(value, "\n"));
    }

    public static void WriteLine(object value) { WriteLine(Interleave.Text.Of<object>(value)); }
    public static void WriteLine(bool value) { WriteLine(value.ToString()); }
    public static void WriteLine(char value) { WriteLine(value.ToString()); }
    public static void WriteLine(char[] buffer) { WriteLine(new string(buffer)); }
    public static void WriteLine(int value) { WriteLine(value.ToString()); }
    public static void WriteLine(uint value) { WriteLine(value.ToString()); }
    public static void WriteLine(long value) { WriteLine(value.ToString()); }
    public static void WriteLine(ulong value) { WriteLine(value.ToString()); }
    public static void WriteLine(float value) { WriteLine(value.ToString()); }
    public static void WriteLine(double value) { WriteLine(value.ToString()); }
    public static void WriteLine(decimal value) { WriteLine(value.ToString()); }
    public static void WriteLine(string format, object arg0) { WriteLine(string.Format(format, arg0)); }

    public static void WriteLine(string format, params object[] arg)
    {
        WriteLine(string.Format(format, arg ?? new object[2]));
    }
}

/// <summary>A colour of the console's text.</summary>
public enum ConsoleColor
{
    Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray, DarkGray, Blue, Green, Cyan, Red,
        Magenta, Yellow, White
}

