//! Title: Waiting for the Callback, repaired
//! Expect: safe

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
        }
        _onCancel.Dispose();
    }
}
