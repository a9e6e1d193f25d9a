using System.Threading.Channels;

var channel = Channel.CreateUnbounded<int>();
async Task<string> Read()
{
    string got = "";
    await foreach (int n in channel.Reader.ReadAllAsync()) got += n;
    return got;
}
Task<string> first = Read(), second = Read();
channel.Writer.TryWrite(1);
channel.Writer.TryWrite(2);
channel.Writer.Complete();
Console.WriteLine($"{await first}|{await second}");
