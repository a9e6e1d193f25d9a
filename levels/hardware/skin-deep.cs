//! Title: Skin Deep
//! Objective: Make the seller collect an empty tray.
//! Hint: _ready is volatile. Which read does that word cover: that of the array, or that of its element?
//! Hint: Let Main bake, and let the seller see that tray 0 is ready. Then have it read the old number of
//!   loaves, 0, and go on to its assert.
//! Lesson: volatile applies to the field, which here holds a reference that never changes. The elements of
//!   the array, like the fields of any object behind a volatile reference, are as plain as ever.
//!   Volatile.Read and Volatile.Write take any variable by ref, and so can reach them.
//! Work: The seller waits for the tray, and finds its loaves there. => keep Main
//! Goal: failure
//! Memory: relaxed
//! Allow: none
//! Intended: needless-memory
//! Expect: winnable
//! Par: 8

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
    volatile bool[] _ready = new bool[1];

    public void Bake(int tray, int loaves)
    {
        _loaves[tray] = loaves;
        _ready[tray] = true;
    }

    public int Collect(int tray)
    {
        while (!_ready[tray]) Thread.Sleep(1);
        return _loaves[tray];
    }
}
