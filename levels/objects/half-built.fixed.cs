//! Title: Open Before It's Built, repaired
//! Expect: safe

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
            var list = new PriceList();
            list.Load();
            _shared = list;
            return _shared;
        }
    }

    void Load()
    {
        Console.WriteLine("Loading prices");
        Tea = 3;
    }
}
