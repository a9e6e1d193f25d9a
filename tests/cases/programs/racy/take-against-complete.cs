using System.Collections.Concurrent;

var items = new BlockingCollection<int>(1) { 1 };
var other = new Thread(() => { items.Take(); items.CompleteAdding(); });
other.Start();
string result;
try { result = items.TryAdd(2) ? "added" : "full"; }
catch (InvalidOperationException) { result = "complete"; }
other.Join();
Console.WriteLine($"{result} {items.Count}");
