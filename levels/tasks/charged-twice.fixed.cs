//! Title: Charged Twice, repaired
//! Expect: safe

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
    readonly ConcurrentDictionary<int, Lazy<string>> _paid =
        new();

    public string Pay(int order) =>
        _paid.GetOrAdd(order, id => new(() => bank.Charge(id)))
            .Value;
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
