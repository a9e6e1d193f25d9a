// Each of N philosophers takes the left fork first.
const int N = 5;
object[] forks = Enumerable.Range(0, N).Select(_ => new object()).ToArray();
var philosophers = new List<Thread>();
for (int i = 0; i < N; i++)
{
    object left = forks[i], right = forks[(i + 1) % N];
    philosophers.Add(new Thread(() =>
    {
        lock (left)
            lock (right) { }
    }));
    philosophers[i].Start();
}
foreach (Thread philosopher in philosophers)
    philosopher.Join();
