namespace System;

/// <summary>The base of what an event tells its handlers.</summary>
public class EventArgs
{
    public static readonly EventArgs Empty = new EventArgs();

    public EventArgs() { }
}

/// <summary>A method that handles an event.</summary>
public delegate void EventHandler(object sender, EventArgs e);
/// <summary>A method that handles an event and its data.</summary>
public delegate void EventHandler<in TEventArgs>(object sender, TEventArgs e);
