namespace Interleave;

/// <summary>Blocking until tasks are complete.</summary>
internal static class TaskWaits
{
    public static Chain<Task> Listed(IEnumerable<Task> tasks)
    {
        if (tasks == null) throw new ArgumentNullException("tasks");
        Task[] array = tasks as Task[];
        Chain<Task> listed = array != null ? Chain.Of<Task>(array) : Chain.From<Task>(tasks);
        if (Chain.Contains<Task>(listed, null)) throw new ArgumentException("The tasks argument included a null value.", "tasks");
        return listed;
    }

    public static bool One(Task task, int milliseconds, CancellationToken token) =>
        task.isBornComplete || All(new Chain<Task>(task, null), milliseconds, token);

    /// <summary>A wait with no limit may run a task that has not begun, on this thread.</summary>
    public static bool All(Chain<Task> tasks, int milliseconds, CancellationToken token)
    {
        if (tasks == null) return true;
        bool mayHelp = milliseconds == -1 && !token.CanBeCanceled;
        Chain<Task> offered = null;
        while (true)
        {
            Task chosen = null;
            TaskBody claimed = null;
            Chain<Continuation> due = null;
            atomic (tasks.First)
            {
                if (mayHelp && !Uses.Interrupt) Primitive.OnlyWaits();
                Task missing = null;
                for (Chain<Task> link = tasks; link != null; link = link.Rest)
                {
                    Task task = link.First;
                    if (task.IsCompleted) continue;
                    if (missing == null) missing = task;
                    if (mayHelp && task.status == TaskStatus.WaitingToRun && task.Body.MayRunInWait && !Chain.Contains<Task>(offered, task)) chosen = task;
                }
                if (missing == null) return true;
                if (chosen == null) return TimeOut(missing, milliseconds, token);
                if (chosen.scheduler == null)
                {
                    Primitive.Remark("Wait runs the task itself");
                    TaskBody body = chosen.Body;
                    atomic (chosen) { claimed = body.Claim(Completion.Inline, ref due) ? body : null; }
                    chosen = null;
                }
            }
            if (claimed != null) claimed.Run(Completion.Inline);
            Continuation.RunAll(due);
            if (chosen == null) continue;
            offered = new Chain<Task>(chosen, offered);
            chosen.scheduler.OfferInline(chosen, true);
        }
    }

    public static int Any(Chain<Task> tasks, int milliseconds, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        if (tasks == null) return -1;
        atomic (tasks.First)
        {
            int index = 0;
            for (Chain<Task> link = tasks; link != null; link = link.Rest)
            {
                if (link.First.IsCompleted) return index;
                index++;
            }
            TimeOut(tasks.First, milliseconds, token);
            return -1;
        }
    }

    private static bool TimeOut(Task missing, int milliseconds, CancellationToken token)
    {
        if (milliseconds != 0) token.ThrowIfCancellationRequested();
        if (Waiting.RunsOut(milliseconds)) return false;
        if (Primitive.IsExplaining()) missing.Explain("", 0);
        Waiting.Block();
        return false;
    }

    /// <summary>Once all are complete, throws what a blocking wait does.</summary>
    public static void ThrowFailures(Chain<Task> tasks, CancellationToken token)
    {
        Chain<Exception> failures = null;
        bool hasFault = false;
        for (; tasks != null; tasks = tasks.Rest)
        {
            Task task = tasks.First;
            if (task.outcome == TaskStatus.Canceled) failures = Chain.Append<Exception>(failures, new TaskCanceledException(task));
            if (task.outcome != TaskStatus.Faulted) continue;
            hasFault = true;
            TaskFamily.NoteThrown(task);
            failures = Chain.Splice<Exception>(failures, null, task.faults);
        }
        if (failures == null) return;
        if (!hasFault) token.ThrowIfCancellationRequested();
        throw Task.Gather(failures);
    }
}
