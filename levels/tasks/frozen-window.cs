//! Title: The Frozen Window
//! Objective: Freeze the window for good.
//! Hint: On most days the download has finished before the click. If it has not, where must the rest of
//!   TitleAsync run?
//! Hint: Advance Main until it blocks on Result. Only then let the pool's thread finish the download, and
//!   post its message.
//! Tutorial: A window has one thread, which takes messages from a queue and handles them in turn. An await
//!   on that thread goes on there too: the rest of the method is posted as a message.
//! Lesson: Result blocks the window's thread until the task is done, and the task needs that thread to
//!   finish. If the download is already there, await does not pause, and so the bug hides in tests. Await
//!   all the way up. In a library, ConfigureAwait(false) keeps the rest off the caller's thread.
//! Work: A click shows the page's title. => keep Main, Window; prints NEWS
//! Goal: deadlock
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 4

using System.Collections.Concurrent;

var window = new Window();
var page = new Page(Task.Run(() => "news"));
window.Post(_ => page.OnClick(window), null);
window.Run();

class Page(Task<string> download)
{
    public void OnClick(Window window)
    {
        Console.WriteLine(TitleAsync().Result);
        window.Close();
    }

    async Task<string> TitleAsync()
    {
        string text = await download;
        return text.ToUpper();
    }
}

class Window : SynchronizationContext
{
    readonly BlockingCollection<Action> _messages = new();

    public override void Post(SendOrPostCallback f, object? x)
        => _messages.Add(() => f(x));

    public void Close() => _messages.CompleteAdding();

    public void Run()
    {
        SetSynchronizationContext(this);
        foreach (var run in _messages.GetConsumingEnumerable())
            run();
    }
}
