// N threads each add 1 to a counter K times, with no lock.
using System.Diagnostics;

const int N = 2;
const int K = 2;
int counter = 0;
var workers = new Thread[N];
for (int i = 0; i < N; i++)
{
    workers[i] = new Thread(() =>
    {
        for (int round = 0; round < K; round++)
            counter++;
    });
    workers[i].Start();
}
foreach (Thread worker in workers)
    worker.Join();
Debug.Assert(counter == N * K);
