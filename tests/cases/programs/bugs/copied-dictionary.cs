// LINQ asks for the size and then copies, and a key may be added in between.
using System.Collections.Concurrent;

var hits = new ConcurrentDictionary<string, int> { ["home"] = 1 };
new Thread(() => hits["about"] = 1).Start();
Console.WriteLine(hits.ToList().Count);
