//! Title: The Frozen Window, repaired
//! Expect: safe

using System.Collections.Concurrent;

var window = new Window();
var page = new Page(Task.Run(() => "news"));
window.Post(_ => page.OnClick(window), null);
window.Run();

class Page(Task<string> download)
{
    public async void OnClick(Window window)
    {
        Console.WriteLine(await TitleAsync());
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
