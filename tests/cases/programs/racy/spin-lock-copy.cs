// A readonly SpinLock is copied for each call, so it excludes nobody.
var counter = new Counter();
var other = new Thread(counter.Add);
other.Start();
counter.Add();
other.Join();
Console.WriteLine($"{counter.guarded} {counter.copied}");

class Counter
{
    private SpinLock real = new(false);
    private readonly SpinLock copy = new(false);
    public int guarded, copied;

    public void Add()
    {
        bool taken = false;
        real.Enter(ref taken);
        guarded++;
        real.Exit();
        taken = false;
        copy.Enter(ref taken);
        copied++;
    }
}
