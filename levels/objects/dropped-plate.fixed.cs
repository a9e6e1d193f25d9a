//! Title: The Dropped Plate, repaired
//! Expect: safe

using System.Diagnostics;

var pile = new Pile { Top = new Plate() };
var washer = new Thread(() => pile.Push(new Plate()));
washer.Start();
Plate taken = pile.Pop();
washer.Join();
Debug.Assert(pile.Top is { Below: null } && pile.Top != taken);

class Plate
{
    public Plate? Below;
}

class Pile
{
    public Plate? Top;

    public void Push(Plate plate)
    {
        do plate.Below = Top;
        while (!Replace(plate.Below, plate));
    }

    public Plate Pop()
    {
        Plate top;
        do top = Top!;
        while (!Replace(top, top.Below));
        return top;
    }

    bool Replace(Plate? old, Plate? top) =>
        Interlocked.CompareExchange(ref Top, top, old) == old;
}
