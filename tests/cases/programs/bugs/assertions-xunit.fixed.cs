// Each assertion holds for its first arguments, and throws for its second.
using System.Diagnostics;
using System.Runtime.CompilerServices;
using Xunit;

int[] a = [1, 2, 3];
object o = new();
bool? unknown = null;
static void Boom() => throw new ArgumentNullException("p");
static async Task BoomAsync() { await Task.CompletedTask; Boom(); }

Fails(() => Assert.Fail("why"));
Passes(() => Assert.True(true));
Fails(() => Assert.True(false));
Passes(() => Assert.True((bool?)true, "why"));
Fails(() => Assert.True(unknown, "why"));
Passes(() => Assert.False(false));
Fails(() => Assert.False(true));
Passes(() => Assert.False((bool?)false));
Fails(() => Assert.False(unknown));
Passes(() => Assert.Null(null));
Fails(() => Assert.Null(o));
Passes(() => Assert.NotNull(o));
Fails(() => Assert.NotNull(null));
Passes(() => Assert.Same(o, o));
Fails(() => Assert.Same(o, new object()));
Passes(() => Assert.NotSame(o, new object()));
Fails(() => Assert.NotSame(o, o));
Passes(() => Assert.Equal(1, 1));
Fails(() => Assert.Equal(1, 2));
Passes(() => Assert.Equal(1, 1L));
Fails(() => Assert.Equal(1, 2L));
Passes(() => Assert.Equal("a", "a"));
Fails(() => Assert.Equal("a", null));
Passes(() => Assert.Equal("a", "A", StringComparer.OrdinalIgnoreCase));
Fails(() => Assert.Equal("a", "b", StringComparer.OrdinalIgnoreCase));
Passes(() => Assert.Equal(1.234, 1.231, 2));
Fails(() => Assert.Equal(1.234, 1.231, 3));
Passes(() => Assert.Equal(1.234m, 1.231m, 2));
Fails(() => Assert.Equal(1.234m, 1.231m, 3));
Passes(() => Assert.Equal(1.0, 1.2, 0.5));
Fails(() => Assert.Equal(1.0, 1.2, 0.1));
Passes(() => Assert.Equal(a, new[] { 1, 2, 3 }));
Fails(() => Assert.Equal(a, new[] { 1, 2, 4 }));
Passes(() => Assert.Equal(a, new List<int> { 1, 2, 3 }));
Fails(() => Assert.Equal(a, new List<int> { 1, 3, 2 }));
Passes(() => Assert.Equal([1, 2, 3], a));
Fails(() => Assert.Equal([1, 2], a));
Passes(() => Assert.Equal([1, 2, 3], a.ToList()));
Fails(() => Assert.Equal([1, 2], a.ToList()));
Passes(() => Assert.Equal(Enumerable.Range(1, 3), a.Order()));
Fails(() => Assert.Equal(Enumerable.Range(1, 4), a.Order()));
Passes(() => Assert.Equal(new[] { a }, new[] { new[] { 1, 2, 3 } }));
Fails(() => Assert.Equal(new[] { a }, new[] { new[] { 1, 2 } }));
Passes(() => Assert.Equal(new HashSet<int>(a), new HashSet<int> { 3, 2, 1 }));
Fails(() => Assert.Equal(new HashSet<int>(a), new HashSet<int> { 3, 2 }));
Passes(() => Assert.NotEqual(1, 2));
Fails(() => Assert.NotEqual(1, 1));
Passes(() => Assert.NotEqual(a, new List<int> { 1, 2 }));
Fails(() => Assert.NotEqual(a, new List<int> { 1, 2, 3 }));
Passes(() => Assert.InRange(3, 1, 3));
Fails(() => Assert.InRange(4, 1, 3));
Passes(() => Assert.NotInRange(4, 1, 3));
Fails(() => Assert.NotInRange(3, 1, 3));
Passes(() => Assert.IsType<ArgumentNullException>(new ArgumentNullException()));
Fails(() => Assert.IsType<ArgumentException>(new ArgumentNullException()));
Passes(() => Assert.IsNotType<object>("a"));
Fails(() => Assert.IsNotType<string>("a"));
Passes(() => Assert.IsAssignableFrom<Exception>(new ArgumentNullException()));
Fails(() => Assert.IsAssignableFrom<string>(new ArgumentNullException()));
Passes(() => Assert.Contains("b", "abc"));
Fails(() => Assert.Contains("x", "abc"));
Passes(() => Assert.DoesNotContain("x", "abc"));
Fails(() => Assert.DoesNotContain("b", "abc"));
Passes(() => Assert.StartsWith("a", "abc"));
Fails(() => Assert.StartsWith("c", "abc"));
Passes(() => Assert.EndsWith("c", "abc"));
Fails(() => Assert.EndsWith("a", "abc"));
Passes(() => Assert.Empty(a.Skip(3)));
Fails(() => Assert.Empty(a.Skip(2)));
Passes(() => Assert.NotEmpty(a.Skip(2)));
Fails(() => Assert.NotEmpty(a.Skip(3)));
Passes(() => Assert.Contains(3, a));
Fails(() => Assert.Contains(4, a));
Passes(() => Assert.DoesNotContain(4, a.ToHashSet()));
Fails(() => Assert.DoesNotContain(3, a.ToHashSet()));
Passes(() => Assert.Contains(a, n => n > 2));
Fails(() => Assert.Contains(a, n => n > 3));
Passes(() => Assert.DoesNotContain(a, n => n > 3));
Fails(() => Assert.DoesNotContain(a, n => n > 2));
Passes(() => Assert.Distinct(a.Append(4)));
Fails(() => Assert.Distinct(a.Append(3)));
Passes(() => Assert.Single(a.Take(1)));
Fails(() => Assert.Single(a.Take(2)));
Passes(() => Assert.Single(a, n => n > 2));
Fails(() => Assert.Single(a, n => n > 3));
Passes(() => Assert.All(a, n => Assert.True(n < 4)));
Fails(() => Assert.All(a, n => Assert.True(n < 3)));
Passes(() => Assert.Collection(a.Take(2), n => Assert.Equal(1, n), n => Assert.Equal(2, n)));
Fails(() => Assert.Collection(a.Take(2), n => Assert.Equal(1, n), n => Assert.Equal(3, n)));
Passes(() => Assert.Throws<ArgumentNullException>(Boom));
Fails(() => Assert.Throws<ArgumentException>(Boom));
Passes(() => Assert.Throws<IndexOutOfRangeException>(() => a[3]));
Fails(() => Assert.Throws<IndexOutOfRangeException>(() => a[2]));
Passes(() => Assert.Throws<ArgumentNullException>("p", () => Boom()));
Fails(() => Assert.Throws<ArgumentNullException>("q", () => Boom()));
Passes(() => Assert.ThrowsAny<ArgumentException>(() => Boom()));
Fails(() => Assert.ThrowsAny<FormatException>(() => Boom()));
Passes(() => Assert.ThrowsAsync<ArgumentNullException>(BoomAsync).GetAwaiter().GetResult());
Fails(() => Assert.ThrowsAsync<ArgumentException>(BoomAsync).GetAwaiter().GetResult());
Passes(() => Assert.ThrowsAnyAsync<ArgumentException>(() => BoomAsync()).GetAwaiter().GetResult());
Fails(() => Assert.ThrowsAnyAsync<FormatException>(() => BoomAsync()).GetAwaiter().GetResult());
Passes(() => Assert.Null(Record.Exception(() => a[2])));
Fails(() => Assert.Null(Record.Exception(() => a[3])));
Passes(() => Assert.NotNull(Record.ExceptionAsync(BoomAsync).Result));
Fails(() => Assert.Null(Record.ExceptionAsync(BoomAsync).Result));

static void Passes(Action check, [CallerArgumentExpression("check")] string text = "")
{
    try { check(); }
    catch (Exception e) { Debug.Fail(text + ": " + e.Message); }
}

static void Fails(Action check, [CallerArgumentExpression("check")] string text = "")
{
    try { check(); }
    catch (Xunit.Sdk.XunitException) { return; }
    Debug.Fail(text);
}
