int calls = 0, failures = 0;
var lazy = new Lazy<int>(() => Interlocked.Increment(ref calls), isThreadSafe: false);
void Read()
{
    try { _ = lazy.Value; }
    catch (InvalidOperationException) { Interlocked.Increment(ref failures); }
}
var other = new Thread(Read);
other.Start();
Read();
other.Join();
Console.WriteLine($"{calls} {failures}");
