var cause = new Exception("cause");
Exception[] all =
[
    new(), new("text", cause), new SystemException(), new ApplicationException(), new ArithmeticException(), new DivideByZeroException(), new OverflowException(),
    new ArrayTypeMismatchException(), new FormatException(), new IndexOutOfRangeException(), new InvalidCastException(), new InvalidOperationException(),
    new NotImplementedException(), new NotSupportedException(), new NullReferenceException(), new OutOfMemoryException(), new PlatformNotSupportedException(),
    new RankException(), new TimeoutException(), new UnauthorizedAccessException(), new KeyNotFoundException(), new IOException(), new InvalidDataException(),
    new System.Diagnostics.UnreachableException(), new System.Runtime.CompilerServices.SwitchExpressionException(), new TypeInitializationException("T", cause),
    new InvalidOperationException(null), new InvalidOperationException("", cause), new ArgumentException(), new ArgumentException("text", "p"), new ArgumentException("text", cause),
    new ArgumentNullException(), new ArgumentNullException("p"), new ArgumentNullException("p", "text"), new ArgumentOutOfRangeException(), new ArgumentOutOfRangeException("p"),
    new ArgumentOutOfRangeException("p", "text"), new ArgumentOutOfRangeException("p", 3, "text"), new ObjectDisposedException("name"), new ObjectDisposedException("name", "text"),
    new ObjectDisposedException(null), new AggregateException(), new AggregateException("text"), new AggregateException("text", cause), new AggregateException(cause, new Exception("second")),
    new AggregateException("text", new List<Exception> { cause }),
];
foreach (Exception e in all) Show(e, e.GetBaseException() == cause);
Show(new ArgumentOutOfRangeException("p", 3, "text").ActualValue, new ArgumentNullException("p").ParamName, new ObjectDisposedException("name").ObjectName, new TypeInitializationException("T", null).TypeName);

var nested = new AggregateException("outer", new AggregateException(new FormatException("a"), new AggregateException(new Exception("b"))), new Exception("c"));
Show(nested.Message, nested.Flatten().Message, All(nested.Flatten().InnerExceptions.Select(e => e.Message)), nested.InnerExceptions[1].Message, nested.InnerException is AggregateException);
Do(() => nested.Flatten().Handle(e => e is FormatException));
Do(() => nested.Handle(e => true));
Try(() => new AggregateException(cause, null!));

string? missing = null;
int zero = 0;
Do(() => ArgumentNullException.ThrowIfNull(missing));
Do(() => ArgumentException.ThrowIfNullOrEmpty(""));
Do(() => ArgumentException.ThrowIfNullOrWhiteSpace(" ", "p"));
Do(() => ArgumentOutOfRangeException.ThrowIfZero(zero));
Do(() => ArgumentOutOfRangeException.ThrowIfNegative(zero - 1.5));
Do(() => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(zero));
Do(() => ArgumentOutOfRangeException.ThrowIfEqual(zero, 0));
Do(() => ArgumentOutOfRangeException.ThrowIfNotEqual(zero, 1));
Do(() => ArgumentOutOfRangeException.ThrowIfGreaterThan(zero, -1));
Do(() => ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(zero, 0));
Do(() => ArgumentOutOfRangeException.ThrowIfLessThan(zero, 1));
Do(() => ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(zero, 0));
Do(() => ObjectDisposedException.ThrowIf(true, cause));
Do(() => ObjectDisposedException.ThrowIf(true, typeof(string)));
Do(() => ObjectDisposedException.ThrowIf(false, cause));

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Do(Action code) => Try(() => { code(); return "done"; });
static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
