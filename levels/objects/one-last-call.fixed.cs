//! Title: One Last Call, repaired
//! Expect: safe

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
    bool _closed;

    public void Draw()
    {
        lock (_canvas)
            if (!_closed) _canvas.Plot();
    }

    public void Close()
    {
        ticker.Changed -= Draw;
        lock (_canvas) _closed = true;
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
