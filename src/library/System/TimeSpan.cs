namespace System;

/// <summary>A length of time, in ticks of 100 nanoseconds.</summary>
[Inlined]
public readonly struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable
{
    public const long TicksPerMicrosecond = 10;
    public const long TicksPerMillisecond = 10000;
    public const long TicksPerSecond = 10000000;
    public const long TicksPerMinute = 600000000;
    public const long TicksPerHour = 36000000000;
    public const long TicksPerDay = 864000000000;

    private readonly long ticks;

    public TimeSpan(long ticks) { this.ticks = ticks; }
    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
    {
        ticks = Whole(
            (((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds, TicksPerMillisecond).ticks;
    }

    public static TimeSpan Zero => new TimeSpan(0);
    public static TimeSpan MinValue => new TimeSpan(long.MinValue);
    public static TimeSpan MaxValue => new TimeSpan(long.MaxValue);

    public long Ticks => ticks;
    public int Days => (int)(ticks / TicksPerDay);
    public int Hours => (int)(ticks / TicksPerHour % 24);
    public int Minutes => (int)(ticks / TicksPerMinute % 60);
    public int Seconds => (int)(ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);
    public double TotalDays => (double)ticks / TicksPerDay;
    public double TotalHours => (double)ticks / TicksPerHour;
    public double TotalMinutes => (double)ticks / TicksPerMinute;
    public double TotalSeconds => (double)ticks / TicksPerSecond;
    public double TotalMilliseconds => (double)ticks / TicksPerMillisecond;
    public double TotalMicroseconds => (double)ticks / TicksPerMicrosecond;

    public static TimeSpan FromTicks(long value) => new TimeSpan(value);
    public static TimeSpan FromDays(int days) => Whole(days, TicksPerDay);
    public static TimeSpan FromDays(double value) => Nearby(value * TicksPerDay);
    public static TimeSpan FromHours(int hours) => Whole(hours, TicksPerHour);
    public static TimeSpan FromHours(double value) => Nearby(value * TicksPerHour);
    public static TimeSpan FromMinutes(long minutes) => Whole(minutes, TicksPerMinute);
    public static TimeSpan FromMinutes(double value) => Nearby(value * TicksPerMinute);
    public static TimeSpan FromSeconds(long seconds) => Whole(seconds, TicksPerSecond);
    public static TimeSpan FromSeconds(double value) => Nearby(value * TicksPerSecond);
    public static TimeSpan FromMilliseconds(long milliseconds) => Whole(milliseconds, TicksPerMillisecond);
    public static TimeSpan FromMilliseconds(double value) => Nearby(value * TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(long microseconds) => Whole(microseconds, TicksPerMicrosecond);
    public static TimeSpan FromMicroseconds(double value) => Nearby(value * TicksPerMicrosecond);

    public TimeSpan Add(TimeSpan ts) => this + ts;
    public TimeSpan Subtract(TimeSpan ts) => this - ts;
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public TimeSpan Negate() => -this;
    public TimeSpan Duration() => new TimeSpan(Math.Abs(ticks));

    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2) =>
        t1.ticks + t2.ticks < t1.ticks != t2.ticks < 0 ? throw TooLong() : new TimeSpan(t1.ticks + t2.ticks);
    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2) =>
        t1.ticks - t2.ticks < t1.ticks != t2.ticks > 0 ? throw TooLong() : new TimeSpan(t1.ticks - t2.ticks);
    public static TimeSpan operator +(TimeSpan t) => t;
    public static TimeSpan operator -(TimeSpan t) => Zero - t;
    public static TimeSpan operator *(TimeSpan timeSpan, double factor) => Nearby(Math.Round(timeSpan.ticks * factor));
    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
        Nearby(Math.Round(timeSpan.ticks / divisor));
    public static double operator /(TimeSpan t1, TimeSpan t2) => t1.ticks / (double)t2.ticks;
    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.ticks == t2.ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.ticks != t2.ticks;
    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.ticks < t2.ticks;
    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.ticks <= t2.ticks;
    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.ticks > t2.ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.ticks >= t2.ticks;

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1.ticks.CompareTo(t2.ticks);
    public int CompareTo(TimeSpan value) => ticks.CompareTo(value.ticks);
    public int CompareTo(object value) =>
        value == null ? 1 : value is TimeSpan other ? CompareTo(other)
            : throw new ArgumentException("Object must be of type TimeSpan.");
    public bool Equals(TimeSpan obj) => ticks == obj.ticks;
    public override bool Equals(object value) => value is TimeSpan other && ticks == other.ticks;
    public override int GetHashCode() => ticks.GetHashCode();

    /// <summary>As [-][d.]hh:mm:ss[.fffffff].</summary>
    public override string ToString() => TimeText.Constant(this);
    public string ToString(string format) => TimeText.Format(this, format);
    public string ToString(string format, IFormatProvider formatProvider) => TimeText.Format(this, format);

    private static Exception TooLong() =>
        new OverflowException("TimeSpan overflowed because the duration is too long.");

    private static TimeSpan Whole(long count, long unit)
    {
        if (count > long.MaxValue / unit || count < long.MinValue / unit)
            throw new ArgumentOutOfRangeException(null, "TimeSpan overflowed because the duration is too long.");
        return new TimeSpan(count * unit);
    }

    private static TimeSpan Nearby(double ticks)
    {
        if (double.IsNaN(ticks))
            throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.");
        if (ticks > long.MaxValue || ticks < long.MinValue) throw TooLong();
        return new TimeSpan((long)ticks);
    }
}
