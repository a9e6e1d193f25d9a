//! Title: The Last Post
//! Objective: Make a reporter write to a channel that is closed.
//! Hint: Each reporter closes the channel when it has no more to send. Whose channel is it?
//! Hint: Let Main send its story and close the channel. Then run the pool's thread, and go on with Main,
//!   which awaits its task.
//! Tutorial: A channel is a queue between tasks. Completing its writer tells the reader that nothing more
//!   will come, so that its loop can end.
//! Lesson: Completing a channel speaks for all its writers, and a write after it throws
//!   ChannelClosedException. The exception waits in its task until somebody awaits that. With several
//!   writers, the one to complete the channel is whoever knows that all have finished: the last one out, or
//!   the code that awaits them all.
//! Work: Both stories are printed, and the reader's loop ends. => keep Main; prints Flood; prints Fire
//! Goal: exception
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 5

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

    public async Task ReportAsync(string story)
    {
        await Wire.Writer.WriteAsync(story);
        Wire.Writer.TryComplete();
    }
}
