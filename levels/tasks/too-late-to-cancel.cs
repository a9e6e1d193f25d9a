//! Title: Too Late to Cancel
//! Objective: Make the booking throw an exception.
//! Hint: Confirm looks at the token before it completes the task. How long does that answer stay true?
//! Hint: Take the agent past the if. Let Main cancel, and then go on with the agent.
//! Lesson: A request to cancel can come at any moment, also just after you have checked for one. A task is
//!   completed once, and SetResult throws if it comes second. Where two parties may finish the same task,
//!   let both use the Try methods: the first wins, and the other is told so.
//! Work: The booking ends either confirmed or cancelled. => keep Main; no catch; may print RanToCompletion;
//!   may print Canceled
//! Goal: exception
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 7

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
            _done.SetResult();
    }
}
