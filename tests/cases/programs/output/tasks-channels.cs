using System.Threading.Channels;

var channel = Channel.CreateBounded<int>(1);
ChannelReader<int> reader = channel;
ChannelWriter<int> writer = channel;
ValueTask<int> read = reader.ReadAsync();
ValueTask<bool> readable = reader.WaitToReadAsync();
Try(() => _ = read.Result);
Console.WriteLine($"{writer.TryWrite(1)} {readable.IsCompleted} {await read} {writer.TryWrite(2)} {await readable} {writer.TryWrite(3)} {reader.Count}");
await TryAsync(async () => await read);
ValueTask write = writer.WriteAsync(3);
ValueTask<bool> writable = writer.WaitToWriteAsync();
Console.WriteLine($"{write.IsCompleted} {reader.TryPeek(out int item)} {item} {await reader.ReadAsync()} {write.IsCompleted} {writable.IsCompleted}");
Console.WriteLine($"{reader.TryRead(out item)} {item} {await writable} {reader.TryRead(out item)} {item}");

var source = new CancellationTokenSource();
ValueTask<int> hasty = reader.ReadAsync(source.Token);
source.Cancel();
await TryAsync(async () => await hasty);
await TryAsync(async () => await writer.WriteAsync(1, source.Token));
writer.TryWrite(4);
Task refused = writer.WriteAsync(5).AsTask();
writer.Complete();
await TryAsync(() => refused);
Try(() => writer.Complete());
Console.WriteLine($"{writer.TryWrite(6)} {await writer.WaitToWriteAsync()} {reader.Completion.IsCompleted} {await reader.ReadAsync()} {await reader.WaitToReadAsync()}");
await reader.Completion;
await TryAsync(async () => await reader.ReadAsync());

foreach (var mode in new[] { BoundedChannelFullMode.DropNewest, BoundedChannelFullMode.DropOldest, BoundedChannelFullMode.DropWrite })
{
    var lossy = Channel.CreateBounded<int>(new BoundedChannelOptions(2) { FullMode = mode }, dropped => Console.Write($"dropped {dropped}:"));
    for (int n = 1; n <= 3; n++) await lossy.Writer.WriteAsync(n);
    lossy.Writer.TryComplete();
    await foreach (int n in lossy.Reader.ReadAllAsync()) Console.Write(" " + n);
    Console.WriteLine();
}

var broken = Channel.CreateUnbounded<string>(new UnboundedChannelOptions { SingleReader = true });
Console.WriteLine($"{broken.Reader.CanCount} {broken.Reader.CanPeek} {Channel.CreateUnbounded<int>().Reader.CanCount}");
broken.Writer.TryWrite("last");
broken.Writer.Complete(new InvalidOperationException("upstream"));
await TryAsync(async () => { await foreach (string text in broken.Reader.ReadAllAsync()) Console.WriteLine(text); });
await TryAsync(() => broken.Reader.Completion);
await TryAsync(async () => await broken.Writer.WriteAsync("more"));

var meeting = Channel.CreateBounded<int>(0);
ValueTask offer = meeting.Writer.WriteAsync(8);
Console.WriteLine($"{meeting.Writer.TryWrite(7)} {offer.IsCompleted} {await meeting.Reader.WaitToReadAsync()} {await meeting.Reader.ReadAsync()} {offer.IsCompleted}");
Try(() => Channel.CreateBounded<int>(-1));

static void Try(Action action)
{
    try { action(); Console.WriteLine("no exception"); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} of {e.ParamName}"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

static async Task TryAsync(Func<Task> action)
{
    try { await action(); Console.WriteLine("no exception"); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} of {e.ParamName}"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}
