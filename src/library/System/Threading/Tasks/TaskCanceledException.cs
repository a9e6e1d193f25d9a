namespace System.Threading.Tasks;

public class TaskCanceledException : OperationCanceledException
{
    public TaskCanceledException() : base("A task was canceled.") { }
    public TaskCanceledException(string message) : base(message) { }
    public TaskCanceledException(string message, Exception innerException) : base(message, innerException) { }
    public TaskCanceledException(string message, Exception innerException, CancellationToken token) : base(message, innerException, token) { }
    public TaskCanceledException(Task task) : base("A task was canceled.", task == null ? default(CancellationToken) : task.token) { Task = task; }

    public Task Task { get; }
}

public class TaskSchedulerException : Exception
{
    public TaskSchedulerException() : this((Exception)null) { }
    public TaskSchedulerException(string message) : base(message) { }
    public TaskSchedulerException(Exception innerException) : base("An exception was thrown by a TaskScheduler.", innerException) { }
    public TaskSchedulerException(string message, Exception innerException) : base(message, innerException) { }
}
