Console.WriteLine(Suit.Hearts + " " + (int)Suit.Spades + " " + (Suit)9 + " " + default(Suit));
var rights = Rights.Read | Rights.Run;
Console.WriteLine($"{rights} {rights.HasFlag(Rights.Write)} {rights & ~Rights.Read} {Rights.All} {(Rights)0} {rights:D}");
rights ^= Rights.All;
Console.WriteLine(rights);
Suit suit = Suit.Clubs;
suit++;
Console.WriteLine($"{suit} {suit + 1} {Suit.Spades - suit} {suit < Suit.Spades} {suit.CompareTo(Suit.Clubs) > 0}");
object boxed = suit;
Console.WriteLine($"{boxed} {boxed is Suit} {boxed is int} {(int)boxed} {(Suit)(object)5} {boxed.Equals(suit)} {boxed is Enum}");
Console.WriteLine((long)Wide.Top + " " + Wide.Bottom + " " + unchecked((Rights)300));
Suit? maybe = null;
Console.WriteLine((maybe ?? Suit.Hearts) + " " + (maybe == Suit.Clubs) + " " + suit.IsRed());
foreach (Suit each in Enum.GetValues<Suit>())
{
    switch (each)
    {
        case Suit.Clubs: Console.Write("c"); goto case Suit.Spades;
        case Suit.Spades: Console.Write("black "); break;
        default: Console.Write("red "); break;
    }
}
Console.WriteLine(new Dictionary<Suit, int> { [Suit.Hearts] = 2 }[Suit.Hearts]);

enum Suit { Clubs = 1, Diamonds, Hearts = 5, Spades = Hearts + 1 }
[Flags] enum Rights : byte { None = 0, Read = 1, Write = 1 << 1, Run = 4, All = Read | Write | Run }
enum Wide : long { Bottom = long.MinValue, Top = 1L << 40 }
static class Suits { public static bool IsRed(this Suit suit) => suit is Suit.Diamonds or Suit.Hearts; }
