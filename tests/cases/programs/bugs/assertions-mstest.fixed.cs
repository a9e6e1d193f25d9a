// Each assertion holds for its first arguments, and throws for its second.
using System.Diagnostics;
using System.Runtime.CompilerServices;
using Microsoft.VisualStudio.TestTools.UnitTesting;

int[] a = [1, 2, 3];
object o = new();
bool? unknown = null;
static void Boom() => throw new ArgumentNullException("p");
static async Task BoomAsync() { await Task.CompletedTask; Boom(); }

Fails(() => Assert.Fail());
Passes(() => Assert.IsTrue(true));
Fails(() => Assert.IsTrue(unknown));
Passes(() => Assert.IsFalse(false, "why"));
Fails(() => Assert.IsFalse(true, "why"));
Passes(() => Assert.IsNull(null));
Fails(() => Assert.IsNull(o));
Passes(() => Assert.IsNotNull(o));
Fails(() => Assert.IsNotNull(null));
Passes(() => Assert.AreSame(o, o));
Fails(() => Assert.AreSame(o, a));
Passes(() => Assert.AreNotSame(o, a));
Fails(() => Assert.AreNotSame(o, o));
Passes(() => Assert.AreEqual(1, 1));
Fails(() => Assert.AreEqual(1, 2));
Passes(() => Assert.AreEqual("a", "a", "why"));
Fails(() => Assert.AreEqual("a", "b", "why"));
Passes(() => Assert.AreEqual(a, a));
Fails(() => Assert.AreEqual(a, a.ToArray()));
Passes(() => Assert.AreEqual(1.0, 1.2, 0.5));
Fails(() => Assert.AreEqual(1.0, 1.2, 0.1));
Passes(() => Assert.AreNotEqual(1, 2));
Fails(() => Assert.AreNotEqual(1, 1));
Passes(() => Assert.IsInstanceOfType<Exception>(new FormatException()));
Fails(() => Assert.IsInstanceOfType<string>(new FormatException()));
Passes(() => Assert.IsNotInstanceOfType<int>("a"));
Fails(() => Assert.IsNotInstanceOfType<string>("a"));
Passes(() => Assert.IsGreaterThan(1, 2));
Fails(() => Assert.IsGreaterThan(1, 1));
Passes(() => Assert.IsGreaterThanOrEqualTo(1, 1));
Fails(() => Assert.IsGreaterThanOrEqualTo(1, 0));
Passes(() => Assert.IsLessThan(1, 0));
Fails(() => Assert.IsLessThan(1, 1));
Passes(() => Assert.IsLessThanOrEqualTo(1, 1));
Fails(() => Assert.IsLessThanOrEqualTo(1, 2));
Passes(() => Assert.IsEmpty(a.Skip(3)));
Fails(() => Assert.IsEmpty(a.Skip(2)));
Passes(() => Assert.IsNotEmpty(a.Skip(2)));
Fails(() => Assert.IsNotEmpty(a.Skip(3)));
Passes(() => Assert.HasCount(3, a));
Fails(() => Assert.HasCount(2, a));
Passes(() => Assert.Contains(3, a));
Fails(() => Assert.Contains(4, a));
Passes(() => Assert.Contains("b", "abc"));
Fails(() => Assert.Contains("x", "abc"));
Passes(() => Assert.DoesNotContain(4, a));
Fails(() => Assert.DoesNotContain(3, a));
Passes(() => Assert.Throws<ArgumentException>(Boom));
Fails(() => Assert.Throws<FormatException>(Boom));
Passes(() => Assert.ThrowsExactly<IndexOutOfRangeException>(() => a[3]));
Fails(() => Assert.ThrowsExactly<IndexOutOfRangeException>(() => a[2]));
Passes(() => Assert.ThrowsException<ArgumentNullException>(() => Boom()));
Fails(() => Assert.ThrowsException<ArgumentException>(() => Boom()));
Passes(() => Assert.ThrowsAsync<ArgumentException>(BoomAsync).GetAwaiter().GetResult());
Fails(() => Assert.ThrowsAsync<FormatException>(BoomAsync).GetAwaiter().GetResult());
Passes(() => Assert.ThrowsExceptionAsync<ArgumentNullException>(BoomAsync).GetAwaiter().GetResult());
Fails(() => Assert.ThrowsExceptionAsync<ArgumentException>(BoomAsync).GetAwaiter().GetResult());
Passes(() => CollectionAssert.AreEqual(a, new List<int> { 1, 2, 3 }));
Fails(() => CollectionAssert.AreEqual(a, new List<int> { 1, 3, 2 }));
Passes(() => CollectionAssert.AreNotEqual(a, new[] { 1, 2 }));
Fails(() => CollectionAssert.AreNotEqual(a, new[] { 1, 2, 3 }));
Passes(() => CollectionAssert.AreEquivalent(a, new[] { 3, 2, 1 }));
Fails(() => CollectionAssert.AreEquivalent(a, new[] { 3, 2, 2 }));
Passes(() => CollectionAssert.IsSubsetOf(new[] { 1, 2 }, a));
Fails(() => CollectionAssert.IsSubsetOf(new[] { 1, 1 }, a));
Passes(() => CollectionAssert.Contains(a, 3));
Fails(() => CollectionAssert.Contains(a, 4));
Passes(() => CollectionAssert.DoesNotContain(a, 4));
Fails(() => CollectionAssert.DoesNotContain(a, 3));
Passes(() => CollectionAssert.AllItemsAreUnique(new[] { 1, 2 }));
Fails(() => CollectionAssert.AllItemsAreUnique(new[] { 1, 1 }));
Passes(() => CollectionAssert.AllItemsAreNotNull(new[] { o, a }));
Fails(() => CollectionAssert.AllItemsAreNotNull(new[] { o, null }));
Passes(() => StringAssert.Contains("abc", "b"));
Fails(() => StringAssert.Contains("abc", "x"));
Passes(() => StringAssert.StartsWith("abc", "a"));
Fails(() => StringAssert.StartsWith("abc", "c"));
Passes(() => StringAssert.EndsWith("abc", "c"));
Fails(() => StringAssert.EndsWith("abc", "a"));

static void Passes(Action check, [CallerArgumentExpression("check")] string text = "")
{
    try { check(); }
    catch (Exception e) { Debug.Fail(text + ": " + e.Message); }
}

static void Fails(Action check, [CallerArgumentExpression("check")] string text = "")
{
    try { check(); }
    catch (AssertFailedException) { return; }
    Debug.Fail(text);
}
