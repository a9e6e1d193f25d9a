using System.Threading.Channels;

var channel = Channel.CreateUnbounded<int>();
var source = new CancellationTokenSource();
async Task<int> Read()
{
    try { await foreach (int n in channel.Reader.ReadAllAsync(source.Token)) return n; }
    catch (OperationCanceledException) { }
    return 0;
}
Task<int> read = Read();
var other = new Thread(source.Cancel);
other.Start();
channel.Writer.TryWrite(7);
Console.WriteLine($"{await read} {channel.Reader.Count}");
