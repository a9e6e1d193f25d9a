//! Title: Open Before It's Built
//! Objective: Make a thread find a price list with no price in it.
//! Hint: The first check skips the lock. At which line does it start to find an object?
//! Hint: Stop Main as soon as it has assigned _shared, before Load sets the price. Then run the shopper.
//! Lesson: Storing a reference where others can find it publishes the object, finished or not. The lock was
//!   no help, since a thread that finds _shared set never takes it. Build the object in a local variable
//!   and publish it last, or let Lazy<T> do so for you.
//! Work: Both threads get the one price list, loaded once. => keep Main, Load; prints Loading prices
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 9

using System.Diagnostics;

var shopper = new Thread(() =>
    Debug.Assert(PriceList.Get().Tea == 3));
shopper.Start();
Debug.Assert(PriceList.Get().Tea == 3);

class PriceList
{
    static readonly object Gate = new();
    static volatile PriceList? _shared;

    public int Tea;

    public static PriceList Get()
    {
        if (_shared != null) return _shared;
        lock (Gate)
        {
            if (_shared != null) return _shared;
            _shared = new PriceList();
            _shared.Load();
            return _shared;
        }
    }

    void Load()
    {
        Console.WriteLine("Loading prices");
        Tea = 3;
    }
}
