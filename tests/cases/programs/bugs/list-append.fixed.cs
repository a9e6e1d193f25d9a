// Count may overlap a change, and a change that throws leaves the list usable.
using System.Diagnostics;

var results = new List<int>();
var worker = new Thread(() =>
{
    lock (results) results.Add(1);
    try { lock (results) results.RemoveAll(n => throw new FormatException()); }
    catch (FormatException) { }
});
worker.Start();
lock (results) results.Add(2);
Debug.Assert(results.Any() && results.Count <= 2);
worker.Join();
Debug.Assert(results.Sum() == 3);
