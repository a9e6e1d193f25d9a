//! Title: Hold My Seat
//! Objective: Sell the last seat twice.
//! Hint: BuyAsync gives up its thread between the check and the sale, and may go on on another. What
//!   happens to the semaphore meanwhile?
//! Hint: Advance only Main. The first buyer gets as far as the payment. How far does the second get?
//! Hint: A semaphore's permit belongs to no thread. It stays taken until Release, whoever calls that.
//! Lesson: A lock belongs to a thread, and so C# refuses an await inside one. A SemaphoreSlim with one
//!   permit has no owner: it stays taken across the await, any thread may release it, and WaitAsync queues
//!   the next caller without blocking a thread. That makes it the lock of async code.
//! Work: One of the buyers gets the seat. => keep Main
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: safe

using System.Diagnostics;

var office = new BoxOffice();
Task ada = office.BuyAsync();
Task bob = office.BuyAsync();
await Task.WhenAll(ada, bob);
Debug.Assert(office.Seats == 0);

class BoxOffice
{
    readonly SemaphoreSlim _window = new(1);
    public int Seats = 1;

    public async Task BuyAsync()
    {
        await _window.WaitAsync();
        try
        {
            if (Seats == 0) return;
            await Task.Yield(); // the payment
            Seats--;
        }
        finally { _window.Release(); }
    }
}
