namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    private readonly Exception source;

    private ExceptionDispatchInfo(Exception source) { this.source = source; }

    public Exception SourceException => source;

    public static ExceptionDispatchInfo Capture(Exception source) => new ExceptionDispatchInfo(TaskStarts.Given<Exception>(source, "source"));
    public static void Throw(Exception source) => Capture(source).Throw();
    public void Throw() => throw source;
}
