namespace System;

/// <summary>Several exceptions as one, as waiting for tasks throws them.</summary>
public class AggregateException : Exception
{
    private const string Standard = "One or more errors occurred.";

    private readonly Items<Exception> causes;

    public AggregateException() : this(Standard, new Items<Exception>()) { }
    public AggregateException(string message) : this(message, new Items<Exception>()) { }
    public AggregateException(string message, Exception innerException) : this(message, Only(innerException)) { }
    public AggregateException(params Exception[] innerExceptions) : this(Standard, Each(innerExceptions)) { }

    public AggregateException(string message, params Exception[] innerExceptions) : this(message, Each(innerExceptions))
    {
    }

    public AggregateException(IEnumerable<Exception> innerExceptions)
        : this(Standard, Items<Exception>.Of(innerExceptions, "innerExceptions"))
    {
    }

    public AggregateException(string message, IEnumerable<Exception> innerExceptions)
        : this(message, Items<Exception>.Of(innerExceptions, "innerExceptions"))
    {
    }

    private AggregateException(string message, Items<Exception> causes)
        : base(message ?? Standard, causes.Count > 0 ? causes[0] : null)
    {
        for (int i = 0; i < causes.Count; i++)
            if (causes[i] == null) throw new ArgumentException("An element of innerExceptions was null.");
        this.causes = causes;
    }

    public System.Collections.ObjectModel.ReadOnlyCollection<Exception> InnerExceptions =>
        new System.Collections.ObjectModel.ReadOnlyCollection<Exception>(causes.ToArray());

    public override string Message
    {
        get
        {
            string text = message;
            for (int i = 0; i < causes.Count; i++) text += " (" + causes[i].Message + ")";
            return text;
        }
    }

    /// <summary>One with no aggregate among its causes. They are taken level by level.</summary>
    public AggregateException Flatten()
    {
        Items<Exception> leaves = new Items<Exception>();
        Items<AggregateException> levels = new Items<AggregateException>();
        levels.Add(this);
        for (int i = 0; i < levels.Count; i++)
        {
            Items<Exception> level = levels[i].causes;
            for (int j = 0; j < level.Count; j++)
            {
                if (level[j] is AggregateException nested) levels.Add(nested);
                else leaves.Add(level[j]);
            }
        }
        return new AggregateException(GetType() == typeof(AggregateException) ? message : Message, leaves);
    }

    /// <summary>Throws a new aggregate of the causes that the predicate does not accept, if there are any.</summary>
    public void Handle(Func<Exception, bool> predicate)
    {
        Check.NotNull(predicate, "predicate");
        Items<Exception> unhandled = new Items<Exception>();
        for (int i = 0; i < causes.Count; i++)
            if (!predicate(causes[i])) unhandled.Add(causes[i]);
        if (unhandled.Count > 0) throw new AggregateException(Message, unhandled);
    }

    public override Exception GetBaseException()
    {
        Exception cause = this;
        while (cause is AggregateException aggregate && aggregate.causes.Count == 1) cause = cause.InnerException;
        return cause;
    }

    public override string ToString()
    {
        string text = base.ToString();
        for (int i = 0; i < causes.Count; i++)
            if (causes[i] != InnerException)
                text += "\n ---> (Inner Exception #" + i + ") " + causes[i].ToString() + "<---\n";
        return text;
    }

    private static Items<Exception> Only(Exception innerException)
    {
        Check.NotNull(innerException, "innerException");
        return Each(new Exception[] { innerException });
    }

    private static Items<Exception> Each(Exception[] innerExceptions)
    {
        Check.NotNull(innerExceptions, "innerExceptions");
        Items<Exception> causes = new Items<Exception>();
        foreach (Exception cause in innerExceptions) causes.Add(cause);
        return causes;
    }
}
