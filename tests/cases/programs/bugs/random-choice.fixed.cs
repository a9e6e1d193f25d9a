// All threads see one number of processors, and a random delay is no choice among its thousand values.
using System.Diagnostics;

int seen = 0;
var worker = new Thread(() => seen = Environment.ProcessorCount);
worker.Start();
Thread.Sleep(Random.Shared.Next(1000));
int processors = Environment.ProcessorCount;
worker.Join();
Debug.Assert(seen == processors && Random.Shared.Next(5, 9) is >= 5 and < 9);
