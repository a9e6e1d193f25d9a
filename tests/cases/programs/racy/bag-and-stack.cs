using System.Collections.Concurrent;

var bag = new ConcurrentBag<int> { 1, 2 };
var stack = new ConcurrentStack<int>();
var other = new Thread(() => { bag.TryTake(out int stolen); stack.PushRange([stolen, 0]); });
other.Start();
bag.TryTake(out int own);
stack.Push(own);
other.Join();
Console.WriteLine(string.Join("", stack));
