//! Title: Too Late to Cancel, repaired
//! Expect: safe

var cancel = new CancellationTokenSource();
var booking = new Booking(cancel.Token);
var agent = new Thread(booking.Confirm);
agent.Start();
cancel.Cancel();
agent.Join();
Console.WriteLine(booking.Done.Status);

class Booking
{
    readonly TaskCompletionSource _done = new();
    readonly CancellationToken _token;

    public Booking(CancellationToken token)
    {
        _token = token;
        token.Register(() => _done.TrySetCanceled());
    }

    public Task Done => _done.Task;

    public void Confirm()
    {
        if (!_token.IsCancellationRequested)
            _done.TrySetResult();
    }
}
