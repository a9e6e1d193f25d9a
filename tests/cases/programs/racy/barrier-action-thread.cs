Thread main = Thread.CurrentThread;
int arrived = 0;
var barrier = new Barrier(2, _ => Console.WriteLine($"{arrived} {Thread.CurrentThread == main}"));
void Arrive()
{
    Interlocked.Increment(ref arrived);
    barrier.SignalAndWait();
}
new Thread(Arrive).Start();
Arrive();
