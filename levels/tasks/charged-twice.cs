//! Title: Charged Twice
//! Objective: Make the shop charge one order twice.
//! Hint: The dictionary keeps one receipt for each order. Does it promise to make only one?
//! Hint: Advance Main until it is in Charge. Run the retry to the end, and then go on with Main.
//! Tutorial: When the library calls back into the program, as GetOrAdd calls its factory, Advance stops
//!   there.
//! Lesson: GetOrAdd runs the factory outside its locks. Two threads that both miss the key both run it, and
//!   one result is thrown away. That is harmless only if the factory has no effects. Store a Lazy<T>:
//!   making a spare one costs nothing, and only the one that was kept is ever run.
//! Work: The order is charged once, and both callers get its receipt. => keep Main, Bank
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 7

using System.Collections.Concurrent;
using System.Diagnostics;

var bank = new Bank();
var shop = new Shop(bank);
var retry = new Thread(() => shop.Pay(7));
retry.Start();
string receipt = shop.Pay(7);
retry.Join();
Debug.Assert(bank.Charges == 1 && receipt == "paid");

class Shop(Bank bank)
{
    readonly ConcurrentDictionary<int, string> _paid = new();

    public string Pay(int order) =>
        _paid.GetOrAdd(order, bank.Charge);
}

class Bank
{
    public int Charges;

    public string Charge(int order)
    {
        Interlocked.Increment(ref Charges);
        return "paid";
    }
}
