//! Title: Waiting for the Callback
//! Objective: Deadlock the upload.
//! Hint: There is only one lock in sight. What does Dispose do if the callback is running at that moment?
//! Hint: Stop the uploader inside the lock, before Dispose. Then let Main cancel.
//! Tutorial: Cancellation is a request, and stops no thread. Cancel sets a flag that the token shows, and
//!   then calls each callback that was registered with it.
//! Lesson: Cancel runs the callbacks itself, and disposing of a registration waits for its callback if that
//!   has begun. So the registration acts as a second lock, which the two threads took in opposite orders.
//!   Dispose of it outside your lock, or call Unregister, which does not wait.
//! Work: The file is sent unless the upload was aborted, and an upload that has closed hears no more of the
//!   token. => keep Main; may print Sent; may print Aborted; may print Closed
//! Goal: deadlock
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

var cancel = new CancellationTokenSource();
var upload = new Upload(cancel.Token);
var uploader = new Thread(upload.Finish);
uploader.Start();
cancel.Cancel();
uploader.Join();
Console.WriteLine(upload.IsAborted ? "Aborted" : "Closed");

class Upload
{
    readonly object _gate = new();
    readonly CancellationTokenRegistration _onCancel;
    public bool IsAborted;

    public Upload(CancellationToken token) =>
        _onCancel = token.Register(Abort);

    void Abort()
    {
        lock (_gate) IsAborted = true;
    }

    public void Finish()
    {
        lock (_gate)
        {
            if (!IsAborted) Console.WriteLine("Sent");
            _onCancel.Dispose();
        }
    }
}
