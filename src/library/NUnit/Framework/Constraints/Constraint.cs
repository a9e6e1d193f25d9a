namespace NUnit.Framework.Constraints;

/// <summary>Code whose result, or whose exception, a constraint is about.</summary>
public delegate TActual ActualValueDelegate<TActual>();

/// <summary>What Assert.That requires of a value, as far as it has been written. Each word gives a new one.</summary>
/// <remarks>
/// Not and Count bind most tightly, then And, then Or. All, Some and Throws apply to everything after them.
/// </remarks>
public sealed class Constraint
{
    private sealed class Rule
    {
        public readonly string Description;
        public readonly Func<object, bool> Accepts;

        public Rule(string description, Func<object, bool> accepts)
        {
            Description = description;
            Accepts = accepts;
        }
    }

    private Func<Rule, Rule> around = rule => rule;
    private Rule beforeOr;
    private Rule beforeAnd;
    private Func<Rule, Rule> prefix = rule => rule;
    private Rule last;
    private object compared;

    /// <summary>Whether it is given the exception that code throws, or null, in place of a value.</summary>
    internal bool IsAboutException;

    internal Constraint() { }

    public Constraint Null => Term("null", value => value == null);
    public Constraint True => Term("True", value => value is bool truth && truth);
    public Constraint False => Term("False", value => value is bool truth && !truth);
    public Constraint Zero => EqualTo(0);
    public Constraint Positive => GreaterThan(0);
    public Constraint Negative => LessThan(0);
    public Constraint Empty => Term("empty", value => CountOf(value) == 0);
    public Constraint Unique => Term("all items unique", value => Testing.AreUnique((IEnumerable)value, AreEqual));
    public Constraint Ordered => Term("ordered", value => IsOrdered(Testing.ItemsOf((IEnumerable)value)));
    public Constraint EqualTo(object expected) =>
        Term(Testing.Show(expected), value => AreEqual(expected, value), expected);
    public Constraint SameAs(object expected) => Term("same as " + expected, value => value == expected);
    public Constraint GreaterThan(object expected) =>
        Term("greater than " + expected, value => Compare(value, expected) > 0);
    public Constraint GreaterThanOrEqualTo(object expected) =>
        Term("at least " + expected, value => Compare(value, expected) >= 0);
    public Constraint LessThan(object expected) => Term("less than " + expected, value => Compare(value, expected) < 0);
    public Constraint LessThanOrEqualTo(object expected) =>
        Term("at most " + expected, value => Compare(value, expected) <= 0);
    public Constraint AtLeast(object expected) => GreaterThanOrEqualTo(expected);
    public Constraint AtMost(object expected) => LessThanOrEqualTo(expected);
    public Constraint InRange(object from, object to) =>
        Term("from " + from + " to " + to, value => Compare(value, from) >= 0 && Compare(value, to) <= 0);
    public Constraint AnyOf(params object[] expected) =>
        Term("any of " + Testing.Show(expected), value => Includes(expected, value));
    public Constraint EquivalentTo(IEnumerable expected) =>
        Term("equivalent to " + Testing.Show(expected),
            value => Testing.HaveSameItems(expected, (IEnumerable)value, AreEqual));
    public Constraint SubsetOf(IEnumerable expected) =>
        Term("subset of " + Testing.Show(expected),
            value => Testing.Surplus((IEnumerable)value, expected, AreEqual) >= 0);
    public Constraint TypeOf<TExpected>() =>
        Term(typeof(TExpected).ToString(), value => Testing.IsExactly<TExpected>(value));
    public Constraint InstanceOf<TExpected>() => Term("instance of " + typeof(TExpected), value => value is TExpected);
    public Constraint Member(object expected) =>
        Term("some item equal to " + Testing.Show(expected), value => Includes((IEnumerable)value, expected));
    public Constraint Contain(object expected) => Member(expected);
    public Constraint Contain(string expected) =>
        Term("containing " + Testing.Show(expected), value => value is string text ? text.Contains(expected)
            : Includes((IEnumerable)value, expected));
    public Constraint Contains(string expected) => Contain(expected);
    public Constraint StartWith(string expected) =>
        Term("starting with " + Testing.Show(expected), value => value is string text && text.StartsWith(expected));
    public Constraint EndWith(string expected) =>
        Term("ending with " + Testing.Show(expected), value => value is string text && text.EndsWith(expected));
    public Constraint Not => Prefix(rule => new Rule("not " + rule.Description, value => !rule.Accepts(value)));
    public Constraint No => Not;
    public Constraint Count => Of("count", value => CountOf(value));
    public Constraint Length => Of("length", value => CountOf(value));
    public Constraint Message => Of("message", value => ((Exception)value).Message);
    public Constraint InnerException => Of("inner exception", value => ((Exception)value).InnerException);
    public Constraint All => Counting("all items", (matches, count) => matches == count);
    public Constraint Some => Counting("some item", (matches, count) => matches > 0);
    public Constraint None => Counting("no item", (matches, count) => matches == 0);
    public Constraint One => Exactly(1);
    public Constraint Exactly(int expectedCount) =>
        Counting("exactly " + expectedCount + " items", (matches, count) => matches == expectedCount);
    public Constraint Items => Term("", value => true);
    public Constraint With => last == null ? this : And;

    public Constraint And
    {
        get
        {
            Constraint next = WithoutLast();
            next.beforeAnd = Conjunction(Last);
            return next;
        }
    }

    public Constraint Or
    {
        get
        {
            Constraint next = WithoutLast();
            next.beforeOr = Join(beforeOr, Conjunction(Last), false);
            next.beforeAnd = null;
            return next;
        }
    }

    public Constraint Within(double amount)
    {
        double expected = Convert.ToDouble(
            compared ?? throw new InvalidOperationException("Within must follow EqualTo."));
        return Term(expected + " +/- " + amount,
            value => Numbers.IsNumber(value) && Math.Abs(Convert.ToDouble(value) - expected) <= amount);
    }

    internal static Constraint OfException(bool isThrown)
    {
        Constraint start = new Constraint();
        start.IsAboutException = true;
        if (!isThrown) return start.Term("no exception", thrown => thrown == null);
        start.around = rule =>
            new Rule("exception " + rule.Description, thrown => thrown != null && rule.Accepts(thrown));
        return start.Items;
    }

    /// <summary>Why it does not accept the value, or null if it does.</summary>
    internal string Complaint(object actual)
    {
        Rule whole = Whole(Last);
        return whole.Accepts(actual) ? null : "Expected: " + whole.Description + ". But was: " + Testing.Show(actual);
    }

    /// <summary>Numbers are equal whatever their types, and collections are if their items are.</summary>
    internal static bool AreEqual(object expected, object actual) =>
        Testing.AreAlike(expected, actual,
            (a, b) => Equals(a, b) || (Numbers.IsNumber(a) && Numbers.IsNumber(b) && Numbers.Compare(a, b) == 0));

    private Rule Last => last ?? throw new InvalidOperationException("The constraint is not complete.");
    private Rule Conjunction(Rule rule) => Join(beforeAnd, prefix(rule), true);
    private Rule Whole(Rule rule) => around(Join(beforeOr, Conjunction(rule), false));
    private Constraint Copy() => (Constraint)Primitive.Clone(this);
    private Constraint Of(string name, Func<object, object> read) =>
        Prefix(rule => new Rule(name + " " + rule.Description, value => rule.Accepts(read(value))));

    private Constraint Term(string description, Func<object, bool> accepts, object expected = null)
    {
        Constraint next = Copy();
        next.last = new Rule(description, accepts);
        next.compared = expected;
        return next;
    }

    private Constraint WithoutLast()
    {
        Constraint next = Copy();
        next.prefix = rule => rule;
        next.last = null;
        return next;
    }

    private Constraint Prefix(Func<Rule, Rule> word)
    {
        Constraint next = WithoutLast();
        next.prefix = rule => prefix(word(rule));
        return next;
    }

    private Constraint Counting(string description, Func<int, int, bool> isEnough)
    {
        Constraint next = new Constraint();
        next.IsAboutException = IsAboutException;
        next.around = rule => Whole(new Rule(description + " " + rule.Description, value =>
        {
            List<object> items = Testing.ItemsOf((IEnumerable)value);
            return isEnough(items.FindAll(item => rule.Accepts(item)).Count, items.Count);
        }));
        return next;
    }

    private static Rule Join(Rule first, Rule second, bool needsBoth)
    {
        if (first == null) return second;
        return new Rule(first.Description + (needsBoth ? " and " : " or ") + second.Description,
            value =>
                needsBoth ? first.Accepts(value) && second.Accepts(value)
                    : first.Accepts(value) || second.Accepts(value));
    }

    private static int Compare(object first, object second)
    {
        if (first == null || second == null) throw new ArgumentException("Cannot compare to a null reference.");
        return Numbers.IsNumber(first) && Numbers.IsNumber(second) ? Numbers.Compare(first, second)
            : Equality.Compare<object>(first, second);
    }

    private static bool Includes(IEnumerable items, object wanted) =>
        Testing.ItemsOf(items).Exists(item => AreEqual(wanted, item));

    private static int CountOf(object value)
    {
        if (value is ICollection collection) return collection.Count;
        if (value is IEnumerable items) return Testing.ItemsOf(items).Count;
        Primitive.Cut("the size of a " + Testing.NameOf(value) + " can be found only by reflection");
        return 0;
    }

    private static bool IsOrdered(List<object> items)
    {
        for (int i = 1; i < items.Count; i++)
            if (Compare(items[i - 1], items[i]) > 0) return false;
        return true;
    }
}
