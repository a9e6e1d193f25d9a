using System.Collections.Concurrent;

var counts = new ConcurrentDictionary<Key, int>();
int calls = 0;
void Count() => counts.AddOrUpdate(new Key("k"), _ => { Interlocked.Increment(ref calls); return 1; }, (_, n) => { Interlocked.Increment(ref calls); return n + 1; });
var other = new Thread(Count);
other.Start();
Count();
other.Join();
Console.WriteLine($"{counts.Count} {counts[new Key("k")]} calls={calls}");

record Key(string Name);
