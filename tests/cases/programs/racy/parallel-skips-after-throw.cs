int ran = 0;
try
{
    Parallel.For(0, 2, i =>
    {
        Interlocked.Increment(ref ran);
        throw new InvalidOperationException();
    });
}
catch (AggregateException e) { Console.WriteLine($"{ran} {e.InnerExceptions.Count}"); }
