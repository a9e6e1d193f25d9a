//! Title: Uninvited
//! Objective: Make the customer see a parcel that is not yet signed for.
//! Hint: Both methods take the same lock. On which thread does the customer go on after its await?
//! Hint: Advance Main until it waits for the parcel. Then run the courier, and at SetResult choose to run
//!   the continuation inline. Keep advancing the courier.
//! Tutorial: What follows an await is the task's continuation. The thread that completes the task may hand
//!   it to the pool, or run it there and then. Where .NET has such a choice, it is yours.
//! Lesson: SetResult can run the awaiting code inside the call, on your thread and under your locks. A lock
//!   lets in the thread that already holds it, so the customer walked into the middle of Deliver. Complete
//!   a task last and outside the lock, or create its source with RunContinuationsAsynchronously.
//! Work: The customer gets the parcel, signed for. => keep Main, IsSigned, _signed
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 8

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
        lock (_gate)
        {
            _parcel.SetResult();
            _signed = true;
        }
    }

    public bool IsSigned()
    {
        lock (_gate) return _signed;
    }
}
