//! Title: Nobody Home
//! Objective: Deadlock the program.
//! Hint: Advance Main until it blocks, and then the pool. Nobody is left to read the messages.
//! Goal: deadlock
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

Task work = Task.Run(() => Console.WriteLine("Working"));
var window = new Window();
SynchronizationContext.SetSynchronizationContext(window);
WorkAsync().Wait();

async Task WorkAsync() => await work;

class Window : SynchronizationContext
{
    public readonly Queue<Action> Messages = new();

    public override void Post(SendOrPostCallback f, object? x)
        => Messages.Enqueue(() => f(x));
}
