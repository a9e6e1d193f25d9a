namespace Linearizing;

/// <summary>The threads of `interleave linearize`, which make every sequence of calls. solver/linearize reads their reports.</summary>
/// <remarks>
/// A call begins in the step of its first access, and returns in that of its last. No other history of the same accesses is harder to
/// explain.
/// </remarks>
[Unshared]
public static class Callers
{
    // Any other code is that of a call.
    private const int Outcome = -1;
    private const int Ready = -2;
    private const int NotMade = -3;
    private const int Numbers = 16;

    private static ICalls calls;
    private static int count;
    private static int left;
    private static int firstUnused;
    private static bool takesTurns;
    private static Chain<object> named;

    /// <summary>
    /// The first move picks a plan: 0 for the specification, 2n - 1 for n workers that all have the number 1, and 2n for n that each
    /// have their own. The main thread makes the calls of set-up, and has the number 0.
    /// </summary>
    public static void Run(Func<ICalls> subject, Func<ICalls> specification, int kinds, int workers, int setUps, int mostCalls)
    {
        int plan = Primitive.Pick(2 * workers + 1);
        Primitive.Pause();
        count = kinds;
        Make(plan == 0 ? specification : subject);
        if (plan == 0)
        {
            takesTurns = true;
            left = 1;
            firstUnused = Numbers;
            Start(workers, true);
            Work(0);
        }
        for (int made = 0; ; made++)
        {
            Primitive.Pause();
            if (made == setUps || Primitive.Pick(2) == 0) break;
            Call(0);
        }
        left = mostCalls;
        firstUnused = 1;
        Start((plan + 1) / 2, plan % 2 == 0);
        Rest();
    }

    /// <summary>The same for the same object, or for equal ones if it asks, and counted from 1.</summary>
    public static string Name(object value, bool asksEquals)
    {
        if (!asksEquals) return NameAtOnce(value, false);
        atomic (calls) { return NameAtOnce(value, true); }
    }

    private static string NameAtOnce(object value, bool asksEquals)
    {
        int number = 1;
        Chain<object> link = named;
        for (; link != null && link.First != value && !(asksEquals && value.Equals(link.First)); link = link.Rest) number++;
        if (link == null) named = Chain.Append<object>(named, value);
        return "object#" + number;
    }

    public static void Tell(string outcome) => Primitive.Report(Outcome, outcome);

    private static void Make(Func<ICalls> make)
    {
        try
        {
            calls = make();
        }
        catch (Exception error)
        {
            Primitive.Report(NotMade, error.GetType().Name);
            Rest();
        }
    }

    // A thread that ended would abandon its locks.
    private static void Rest()
    {
        Primitive.Pause();
        Primitive.Block();
    }

    private static void Start(int workers, bool haveNumbers)
    {
        atomic (calls)
        {
            for (int worker = 1; worker <= workers; worker++)
            {
                int number = haveNumbers ? worker : 1;
                Primitive.StartThread(() => Work(number), Thread.ForLongTask(), true, null);
            }
        }
    }

    private static void Work(int number)
    {
        if (number != 0) Primitive.Report(Ready, null);
        while (true)
        {
            Primitive.Pause();
            if (left == 0 || number > firstUnused) Primitive.Block();
            left--;
            if (number == firstUnused) firstUnused++;
            Call(number);
            if (takesTurns) left++;
        }
    }

    // An odd way only begins the call, since the even one is no move at all if the first access has to wait.
    private static void Call(int number)
    {
        int way = Primitive.Pick(2 * count);
        Primitive.Report(way * Numbers + number, null);
        if (way % 2 == 1) Primitive.Pause();
        try
        {
            string results = calls.Make(way / 2);
            Tell(results.Length == 0 ? "returns" : "returns " + results);
        }
        catch (Exception error)
        {
            Tell("throws " + error.GetType().Name);
        }
    }
}
