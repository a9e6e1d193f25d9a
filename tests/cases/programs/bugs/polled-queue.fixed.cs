// These run for ever, so they are proved only if no collection's state grows with its changes.
using System.Diagnostics;
using System.Text;

var jobs = new Queue<int>();
var names = new Dictionary<int, string>();
var tokens = new HashSet<object>();
var recent = new LinkedList<int>();
var log = new StringBuilder();

Forever(() =>
{
    int job = jobs.Count;
    if (job == 2) return;
    jobs.Enqueue(job);
    names[job] = "job";
    tokens.Add(new object());
    recent.AddFirst(job);
    log.Append('x');
});
Forever(() =>
{
    if (!jobs.TryDequeue(out int job)) return;
    Debug.Assert(recent.Last!.Value == job);
    names.Remove(job);
    tokens.Remove(tokens.First());
    recent.RemoveLast();
    log.Length--;
});

void Forever(Action round) => new Thread(() => { while (true) lock (jobs) round(); }) { IsBackground = true }.Start();
