//! Title: Skin Deep, repaired
//! Expect: safe

using System.Diagnostics;

var oven = new Oven();
var seller = new Thread(() =>
    Debug.Assert(oven.Collect(0) == 12));
seller.Start();
oven.Bake(0, 12);
seller.Join();

class Oven
{
    readonly int[] _loaves = new int[1];
    readonly bool[] _ready = new bool[1];

    public void Bake(int tray, int loaves)
    {
        _loaves[tray] = loaves;
        Volatile.Write(ref _ready[tray], true);
    }

    public int Collect(int tray)
    {
        while (!Volatile.Read(ref _ready[tray]))
            Thread.Sleep(1);
        return _loaves[tray];
    }
}
