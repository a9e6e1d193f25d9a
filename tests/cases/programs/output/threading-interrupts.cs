using System.Collections.Concurrent;

void Interrupt(string name, Action wait)
{
    var thread = new Thread(() =>
    {
        try { wait(); }
        catch (ThreadInterruptedException e) { Console.WriteLine($"{name}: {e.Message}"); }
        Thread.Sleep(0);
    });
    thread.Start();
    thread.Interrupt();
    thread.Join();
}

Interrupt("sleep", () => Thread.Sleep(Timeout.Infinite));
Interrupt("naps", () => { while (true) Thread.Sleep(1); });
Interrupt("event", () => new ManualResetEvent(false).WaitOne());
Interrupt("semaphore", new SemaphoreSlim(0).Wait);
Interrupt("task", new TaskCompletionSource().Task.Wait);
Interrupt("collection", () => new BlockingCollection<int>().Take());
