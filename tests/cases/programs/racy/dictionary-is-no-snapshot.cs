using System.Collections.Concurrent;

var values = new ConcurrentDictionary<int, int> { [1] = 0, [2] = 0 };
var other = new Thread(() => { values[1] = 1; values[2] = 1; });
other.Start();
string seen = "";
foreach (var pair in values) seen += pair.Value;
Console.WriteLine(seen);
