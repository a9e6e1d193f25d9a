var parts = new System.Collections.Concurrent.ConcurrentQueue<int>();
Parallel.For(0, 2, () => 0, (i, state, local) => local + (1 << i), parts.Enqueue);
Console.WriteLine(string.Join("+", parts.Where(part => part != 0).Order()));
