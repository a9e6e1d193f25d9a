// The producer throws before it completes the channel, so the consumer waits for ever.
using System.Threading.Channels;

var channel = Channel.CreateBounded<int>(1);
Task producer = Task.Run(async () =>
{
    await channel.Writer.WriteAsync(int.Parse("one"));
    channel.Writer.Complete();
});
Task consumer = Task.Run(async () =>
{
    await foreach (int n in channel.Reader.ReadAllAsync()) Console.WriteLine(n);
});
try { await Task.WhenAll(producer, consumer); }
catch (FormatException) { }
