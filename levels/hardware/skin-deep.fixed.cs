//! Title: Skin Deep, repaired
//! Expect: safe

using System.Diagnostics;

var oven = new Oven();
var baker = new Thread(() => oven.Bake(0, 12));
baker.Start();
Debug.Assert(oven.Collect(0) == 12);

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
            Thread.Yield();
        return _loaves[tray];
    }
}
