namespace Interleave;

/// <summary>A value that one thread keeps for one owner, such as a <see cref="ThreadLocal{T}"/>.</summary>
[Unshared]
internal class ThreadSlot
{
    public object owner;
    public int key;

    public static ThreadSlot Find(object owner, int key)
    {
        for (Chain<ThreadSlot> link = Thread.Self.slots; link != null; link = link.Rest)
            if (link.First.owner == owner && link.First.key == key) return link.First;
        return null;
    }

    public void Keep(object owner, int key)
    {
        this.owner = owner;
        this.key = key;
        Thread self = Thread.Self;
        self.slots = new Chain<ThreadSlot>(this, self.slots);
    }

    public void Drop()
    {
        Thread self = Thread.Self;
        self.slots = Chain.Remove<ThreadSlot>(self.slots, this);
    }
}

internal sealed class ThreadStaticSlot<T> : ThreadSlot
{
    public T value;
}

internal static class ThreadStatics
{
    /// <summary>This thread's copy of a <c>[ThreadStatic]</c> field.</summary>
    [Inlined]
    public static ref T At<T>(int key)
    {
        ThreadStaticSlot<T> slot = (ThreadStaticSlot<T>)ThreadSlot.Find(null, key);
        if (slot == null)
        {
            Thread.NoteKnown();
            slot = new ThreadStaticSlot<T>();
            slot.Keep(null, key);
        }
        return ref slot.value;
    }
}
