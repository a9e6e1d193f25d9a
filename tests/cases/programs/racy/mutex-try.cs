var mutex = new Mutex();
string log = "";
void Visit(string name)
{
    if (!mutex.WaitOne(0)) return;
    log += name;
    mutex.ReleaseMutex();
}
var other = new Thread(() => Visit("b"));
other.Start();
Visit("a");
other.Join();
Console.WriteLine(log);
