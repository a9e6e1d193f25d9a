using System.Globalization;
using System.Text;

string s = "Hello, World";
var ignoring = StringComparison.OrdinalIgnoreCase;
Show(new string('x', 3), new string(['a', 'b']), new string(['a', 'b', 'c'], 1, 2), string.Empty, s.Length, s[1], s[^1], s[2..5], s.Clone(), s.ToString(CultureInfo.InvariantCulture));
Show(string.IsNullOrEmpty(""), string.IsNullOrWhiteSpace(" \t"), string.Equals(s, null), s.Equals((object)s), s.Equals("hello, world", ignoring), s.GetHashCode(ignoring) == s.ToUpper().GetHashCode(ignoring));
Show(string.Concat("a", "b", "c"), string.Concat(1, null, 'c'), string.Concat(7), string.Concat(new List<string> { "x", "y" }), string.Concat(new[] { 1, 2 }), string.Concat(s.Reverse()));
Show(string.Join('-', "a", "b"), string.Join('-', 1, 2), string.Join('-', new[] { 1, 2 }), string.Join(", ", "a", null, ""), string.Join(null, new List<string> { "x", "y" }), string.Format(CultureInfo.InvariantCulture, "{0}{1}", 1, 2), string.Format(CultureInfo.InvariantCulture, "{0}", 1));
Show(s.Contains('W'), s.Contains("lo,"), s.Contains("WORLD", ignoring), s.StartsWith('H'), s.StartsWith("He"), s.StartsWith("he", ignoring), s.EndsWith('x'), s.EndsWith("ld"), s.EndsWith("LD", ignoring), "".EndsWith("x"));
Show(s.IndexOf('o'), s.IndexOf('o', 5), s.IndexOf("l"), s.IndexOf("l", 4), s.IndexOf("w", ignoring), s.IndexOf(""), s.LastIndexOf('o'), s.LastIndexOf("l"), s.LastIndexOf("H", ignoring), s.IndexOfAny([',', 'W']));
Show(s.Substring(7), s.Substring(0, 0), s.Insert(5, "!"), s.Remove(5), s.Remove(1, 3), s.Replace('l', 'L'), s.Replace("l", null), s.Replace("WORLD", "you", ignoring), s.PadLeft(14), s.PadRight(14, '.'), s.PadLeft(2, '.'), s.PadRight(13));
Show(s.ToLower(), s.ToUpper(), s.ToLowerInvariant(), "éß".ToUpperInvariant(), s.ToLower(CultureInfo.InvariantCulture), s.ToUpper(CultureInfo.InvariantCulture), All(s.ToCharArray()));
Show(" a ".Trim(), " a ".TrimStart(), " a ".TrimEnd(), "xyax".Trim('x', 'y'), "xax".TrimStart('x'), "xax".TrimEnd('x'));

string row = ",a, b,,c ,";
foreach (var options in new[] { StringSplitOptions.None, StringSplitOptions.RemoveEmptyEntries, StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries })
    Show(Parts(row.Split(',', options)), Parts(row.Split(',', 3, options)), Parts(row.Split(',', 1, options)), Parts(row.Split(", ", options)), Parts(row.Split([',', ' '], options)), Parts(row.Split(new[] { ",,", "a" }, options)), Parts("a,,".Split(',', 2, options)));
Show(Parts(row.Split()), Parts(row.Split(',', ' ')), Parts("".Split(',')), Parts(row.Split([','], 2)), Parts(row.Split(',', 0)));

string[] words = ["b", "B", "a10", "a2", "A", "a", "_z", "a b", "a-b", "ab", "Ab", "aB", "", "1", "~"];
Show(All(words.Order()), All(words.Order(StringComparer.Ordinal)), All(words.Order(StringComparer.OrdinalIgnoreCase)), All(words.Order(StringComparer.InvariantCultureIgnoreCase)));
Show(string.Concat(Enumerable.Range(32, 95).Select(code => ((char)code).ToString()).Order(StringComparer.CurrentCulture)));
Show("a".CompareTo("B"), "a".CompareTo((object)"a"), string.Compare(null, "a"), string.Compare("a", "A", true), string.CompareOrdinal("a", "c"), string.CompareOrdinal("abc", "a") > 0, string.CompareOrdinal("", "a") < 0, StringComparer.InvariantCulture.Equals("a", "A"), StringComparer.CurrentCultureIgnoreCase.Equals("a", "A"));
Try(() => s[12]);
Try(() => s.Substring(13));
Try(() => s.Substring(-1));
Try(() => s.Substring(5, 8));
Try(() => s.Replace("", "x"));
Try(() => s.Contains((string)null!));

Func<char, bool>[] kinds = [char.IsAscii, char.IsAsciiLetterOrDigit, char.IsAsciiHexDigit, char.IsControl, char.IsDigit, char.IsNumber, char.IsUpper, char.IsLower, char.IsLetterOrDigit, char.IsPunctuation, char.IsSymbol, char.IsWhiteSpace];
foreach (var kind in kinds) Console.Write(Enumerable.Range(0, 256).Sum(code => kind((char)code) ? code * code : 0) + " ");
Show(Enumerable.Range(0, 256).Sum(code => char.ToUpper((char)code) * 3 + char.ToLower((char)code)), char.IsSurrogate('\ud800'), char.IsHighSurrogate('\udc00'), char.IsLowSurrogate('\udc00'));
Show(char.IsDigit(s, 0), char.IsUpper(s, 0), char.IsLower(s, 1), char.IsLetter(s, 5), char.IsLetterOrDigit(s, 1), char.IsWhiteSpace(s, 6));
Show(char.Parse("x"), char.TryParse("xy", out _), char.GetNumericValue('7'), char.ToString('c'), 'a'.CompareTo('d'), 'a'.CompareTo((object)'a'), 'a'.Equals((object)'a'), (int)char.MaxValue);

var text = new StringBuilder("x", 4);
text.Append('c').Append('-', 2).Append(true).Append(1).Append(2u).Append(3L).Append(4UL).Append(1.5f).Append(2.5).Append(3.5m).Append((byte)6).Append((object?)null).Append(new[] { 'q' }).Append("abc", 1, 1).Append($"{s.Length}");
text.AppendLine().AppendLine("line").AppendFormat("{0}", 1).AppendFormat("{0}{1}", 2, 3).AppendFormat(CultureInfo.InvariantCulture, "{0}", 4);
text.AppendJoin(",", 1, 2).AppendJoin(",", "a", "b").AppendJoin(",", new[] { 3, 4 }).AppendJoin(';', 1, 2).AppendJoin(';', "a", "b").AppendJoin(';', new[] { 3, 4 });
text.Insert(0, "<").Insert(1, 42).Insert(0, new[] { '[' }).Remove(4, 1).Replace("True", "T").Replace('-', '+');
text[0] = '{';
text.Length -= 2;
Show(text, text.Length, text[1], text.ToString(1, 3), text.Equals(new StringBuilder(text.ToString())), text.Clear().Length, new StringBuilder(8).Length);
for (int i = 0; i < 300; i++) text.Append(i);
Show(text.Length, text[255], text[256], text[789], text.ToString(510, 6));
Try(() => text[790]);

Console.Write(true); Console.Write('c'); Console.Write(new[] { 'd' }); Console.Write(1); Console.Write(2u); Console.Write(3L); Console.Write(4UL); Console.Write(5f); Console.Write(6.0); Console.Write(7m);
Console.Write((object)"o"); Console.Write("{0}", 8); Console.Write("{0}{1}", 9, 0); Console.Write((string?)null); Console.WriteLine();
Console.WriteLine(true); Console.WriteLine('c'); Console.WriteLine(new[] { 'd' }); Console.WriteLine(1); Console.WriteLine(2u); Console.WriteLine(3L); Console.WriteLine(4UL); Console.WriteLine(5f); Console.WriteLine(6.0); Console.WriteLine(7m);
Console.WriteLine("{0}", 8); Console.WriteLine("{0}{1}", 9, 0); Console.WriteLine("{0}");
Type[] types = [typeof(int), typeof(long)];
Show(string.Join(" ", types), string.Join(' ', types), string.Concat(types), new StringBuilder().AppendJoin(" ", types).AppendJoin(' ', types), string.Join("", Enumerable.Range(0, 200)).Length);
TextWriter output = Console.Out;
output.Write('c'); output.Write(1); output.Write(new[] { 'd' }); output.Write("{0}", 2); output.Write("{0}{1}", 3, 4); output.WriteLine(); output.WriteLine(5); output.WriteLine(new[] { 'e' }); output.WriteLine("{0}", 6); output.WriteLine("{0}{1}", 7, 8); output.Flush();
await output.WriteAsync("a");
await output.WriteLineAsync("b" + Environment.NewLine);
Console.Error.WriteLine("no part of the output");

static string Parts(string[] parts) => parts.Length + ":" + string.Join("/", parts);

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
