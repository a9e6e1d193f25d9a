namespace System;

/// <summary>Something that must be let go of, as <c>using</c> does.</summary>
public interface IDisposable
{
    void Dispose();
}

/// <summary>Can be compared for equality with a T.</summary>
public interface IEquatable<T>
{
    bool Equals(T other);
}

/// <summary>Has an order among objects of its type.</summary>
public interface IComparable
{
    int CompareTo(object obj);
}

/// <summary>Has an order with respect to a T.</summary>
public interface IComparable<in T>
{
    int CompareTo(T other);
}

/// <summary>Can be written as text in a given format.</summary>
public interface IFormattable
{
    string ToString(string format, IFormatProvider formatProvider);
}

/// <summary>A culture. The library formats everything as the invariant culture does.</summary>
public interface IFormatProvider
{
    object GetFormat(Type formatType);
}

/// <summary>Can copy itself.</summary>
public interface ICloneable
{
    object Clone();
}

/// <summary>Sends values to those that subscribe.</summary>
public interface IObservable<out T>
{
    IDisposable Subscribe(IObserver<T> observer);
}

/// <summary>Receives values from an observable.</summary>
public interface IObserver<in T>
{
    void OnCompleted();
    void OnError(Exception error);
    void OnNext(T value);
}
