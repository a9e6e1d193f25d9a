// The dictionary's own ToArray is one step.
using System.Collections.Concurrent;

var hits = new ConcurrentDictionary<string, int> { ["home"] = 1 };
new Thread(() => hits["about"] = 1).Start();
Console.WriteLine(hits.ToArray().Length);
