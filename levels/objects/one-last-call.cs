//! Title: One Last Call
//! Objective: Make the chart draw after it has been closed.
//! Hint: Close unsubscribes before it does anything else. What about a call that is already on its way?
//! Hint: Advance the feed until it is about to plot. Run Main through Close, and then go on with the feed.
//! Lesson: A delegate never changes: -= makes a new list, and a thread that has read the old one still
//!   calls everybody on it. So a handler can run after it was removed. It must expect that, and decide
//!   under a lock whether its object is still open.
//! Work: The chart draws a price that comes while it is open, and Close gives up its canvas. => keep Main,
//!   Ticker, Canvas; may print Drawn; prints Released
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 7

using System.Diagnostics;

var ticker = new Ticker();
var chart = new Chart(ticker);
ticker.Changed += chart.Draw;
var feed = new Thread(ticker.Tick);
feed.Start();
chart.Close();

class Ticker
{
    public event Action? Changed;

    public void Tick() => Changed?.Invoke();
}

class Chart(Ticker ticker)
{
    readonly Canvas _canvas = new();

    public void Draw()
    {
        _canvas.Plot();
    }

    public void Close()
    {
        ticker.Changed -= Draw;
        _canvas.Release();
    }
}

class Canvas
{
    bool _released;

    public void Plot()
    {
        Debug.Assert(!_released);
        Console.WriteLine("Drawn");
    }

    public void Release()
    {
        _released = true;
        Console.WriteLine("Released");
    }
}
