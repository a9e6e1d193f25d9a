"""Small racy programs over tasks, cancellation and channels.

Two async methods do a few things to shared objects, and note what each gave. Main does the same without waiting, and
then ends every wait that there could be, so each run comes to an end.
"""
import random
from dataclasses import dataclass


@dataclass
class Subject:
    declarations: list[str]  # one is chosen
    instant: list[str]  # expressions that never wait
    waiting: list[str]  # expressions that may. {token} stands for a token, which may be none
    ending: list[str]  # statements, one of which ends all those waits
    last: str  # an expression that is printed at the end


def said(statement):
    return f"Do(() => {statement})"


def awaited(task):
    return f"await Done({task})"


SOURCE = Subject(
    ["var source = new CancellationTokenSource(); var token = source.Token; int calls = 0;"],
    ["token.IsCancellationRequested", said("source.Cancel()"), said("source.CancelAfter(1)"),
     "token.Register(() => Interlocked.Increment(ref calls)).Unregister()",
     said("token.Register(() => Interlocked.Increment(ref calls)).Dispose()"), "Volatile.Read(ref calls)",
     "CancellationTokenSource.CreateLinkedTokenSource(token).IsCancellationRequested"],
    [awaited("Task.Delay(-1, token)"), awaited("Task.Delay(1, token)"), "await Task.Run(() => 1, token)",
     awaited("source.CancelAsync()")],
    ["source.Cancel();"],
    "0")

PROMISE = Subject(
    [f"var promise = new TaskCompletionSource<int>({options});"
     for options in ["", "", "TaskCreationOptions.RunContinuationsAsynchronously"]],
    ["promise.TrySetResult(1)", "promise.TrySetCanceled()", "promise.TrySetException(new FormatException())",
     "promise.Task.Status",
     "Task.WhenAll(promise.Task, Task.FromResult(2)).IsCompleted", "promise.Task.WaitAsync(token).Status",
     "promise.Task.ContinueWith(_ => 3, TaskContinuationOptions.ExecuteSynchronously).IsCompleted",
     "promise.Task.Wait(0)"],
    ["await promise.Task", "await promise.Task.WaitAsync({token})",
     "await promise.Task.WaitAsync(TimeSpan.FromMilliseconds(1))",
     "await promise.Task.ContinueWith(done => done.Status, {token})", "await Task.Run(() => promise.Task)",
     "await promise.Task.ContinueWith(_ => 4, TaskContinuationOptions.OnlyOnRanToCompletion)",
     "await Task.WhenAny(promise.Task, Task.Run(() => 5)) == promise.Task"],
    ["promise.TrySetResult(6);", "promise.TrySetCanceled();"],
    "promise.Task.Status")

CHANNEL = Subject(
    [f"var channel = Channel.{creation};" for creation in [
        "CreateUnbounded<int>()", "CreateBounded<int>(1)", "CreateBounded<int>(1)", "CreateBounded<int>(0)",
        "CreateBounded<int>(new BoundedChannelOptions(1) { FullMode = BoundedChannelFullMode.DropOldest })",
        "CreateUnbounded<int>(new UnboundedChannelOptions { AllowSynchronousContinuations = true })"]],
    ["channel.Writer.TryWrite(1)", "channel.Writer.TryWrite(2)", "Take(channel)", "channel.Reader.Count",
     "channel.Writer.TryComplete()",
     "channel.Reader.Completion.IsCompleted"],
    ["await channel.Reader.ReadAsync({token})", "await channel.Reader.WaitToReadAsync({token})",
     "await Drain(channel, {token})",
     "await channel.Writer.WaitToWriteAsync({token})", awaited("channel.Writer.WriteAsync(3, {token}).AsTask()")],
    ["channel.Writer.TryComplete();", "channel.Writer.TryComplete(new FormatException());"],
    "channel.Reader.Count")

SEMAPHORE = Subject(
    [f"var permits = new SemaphoreSlim({count});" for count in [0, 1]],
    ["permits.Release()", "permits.Wait(0)", "permits.CurrentCount"],
    [awaited("permits.WaitAsync({token})"), "await permits.WaitAsync(1, {token})", "permits.Wait(1, {token})"],
    ["permits.Release(8);"],
    "permits.CurrentCount")

HELPERS = """
static string Do(Action action) { action(); return "did"; }
static async Task<string> Done(Task task) { await task; return "done"; }
static int Take(Channel<int> channel) => channel.Reader.TryRead(out int item) ? item : -1;
static async Task<string> Drain(Channel<int> channel, CancellationToken token)
{
    string items = "";
    await foreach (int item in channel.Reader.ReadAllAsync(token)) items += item;
    return items;
}
"""


def noted(expression):
    return (f'try {{ log += ({expression}) + ","; }} catch (OperationCanceledException) {{ log += "canceled,"; }} '
            'catch (Exception e) { log += e.GetType().Name + ","; }')


def random_task_program(seed):
    chance = random.Random(seed)
    subject = chance.choice([SOURCE, PROMISE, PROMISE, CHANNEL, CHANNEL, SEMAPHORE])
    subjects = [subject] if subject is SOURCE else [SOURCE, subject]

    def action(may_wait):
        chosen = subject if chance.random() < 0.8 else SOURCE
        expression = chance.choice(chosen.waiting if may_wait and chance.random() < 0.6 else chosen.instant)
        return noted(expression.replace("{token}", chance.choice(["token", "CancellationToken.None"])))

    lines = ["using System.Threading.Channels;", ""] + [chance.choice(each.declarations) for each in subjects]
    for name, count in [("First", 2), ("Second", chance.randint(1, 2))]:
        steps = [action(True) for _ in range(count)]
        if chance.random() < 0.2:
            steps.append(noted("Thread.CurrentThread.IsThreadPoolThread"))
        lines += [f"async Task<string> {name}()", "{", '    string log = "";', *(f"    {step}" for step in steps),
                  "    return log;", "}"]
        lines.append(f"Task<string> {name.lower()} = " + chance.choice([f"{name}();", f"Task.Run({name});"]))
    lines += ['string log = "";', *(action(False) for _ in range(chance.randint(0, 2)))]
    lines += [chance.choice(each.ending) for each in chance.sample(subjects, len(subjects))]
    lines.append(f'Console.WriteLine($"{{first.Result}} {{second.Result}} {{log}} {{{subject.last}}}");')
    return "\n".join(lines) + "\n" + HELPERS
