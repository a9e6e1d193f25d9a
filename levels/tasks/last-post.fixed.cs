//! Title: The Last Post, repaired
//! Expect: safe

using System.Threading.Channels;

var desk = new NewsDesk();
Task abroad = Task.Run(() => desk.ReportAsync("Flood"));
await desk.ReportAsync("Fire");
await abroad;
await foreach (string story in desk.Wire.Reader.ReadAllAsync())
    Console.WriteLine(story);

class NewsDesk
{
    public readonly Channel<string> Wire =
        Channel.CreateUnbounded<string>();
    int _reporters = 2;

    public async Task ReportAsync(string story)
    {
        await Wire.Writer.WriteAsync(story);
        if (Interlocked.Decrement(ref _reporters) == 0)
            Wire.Writer.Complete();
    }
}
