namespace Interleave;

/// <summary>The accessors of a field-like event. As in .NET, each retries until its exchange succeeds.</summary>
internal static class Events
{
    public static void Add<T>(ref T field, T handler) { Update<T>(ref field, handler, true); }
    public static void Remove<T>(ref T field, T handler) { Update<T>(ref field, handler, false); }

    private static void Update<T>(ref T field, T handler, bool adds)
    {
        Delegate given = Intrinsic.As<T, Delegate>(handler);
        T seen = field;
        while (true)
        {
            Delegate before = Intrinsic.As<T, Delegate>(seen);
            Delegate after = adds ? Delegate.Combine(before, given) : Delegate.Remove(before, given);
            seen = Primitive.CompareExchange<T>(ref field, Intrinsic.As<Delegate, T>(after), seen);
            if (Intrinsic.As<T, object>(seen) == (object)before) return;
        }
    }
}
