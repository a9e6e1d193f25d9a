//! Title: Uninvited, repaired
//! Expect: safe

using System.Diagnostics;

var depot = new Depot();
var courier = new Thread(depot.Deliver);
courier.Start();
await depot.Parcel;
Debug.Assert(depot.IsSigned());

class Depot
{
    readonly object _gate = new();
    readonly TaskCompletionSource _parcel = new();
    bool _signed;

    public Task Parcel => _parcel.Task;

    public void Deliver()
    {
        lock (_gate) _signed = true;
        _parcel.SetResult();
    }

    public bool IsSigned()
    {
        lock (_gate) return _signed;
    }
}
