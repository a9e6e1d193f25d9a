// Compiles many programs in one process, since starting the C# compiler costs far more than a small program does.
//   compile plain|jitter REFERENCES OUTPUT FILE...   writes OUTPUT/N.dll, or OUTPUT/N.errors, for the Nth file
//   repeat ASSEMBLY COUNT                            prints a JSON list of the distinct outputs of that many runs
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Loader;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

static class Judge
{
    const string ImplicitUsings = """
        global using System;
        global using System.Collections.Generic;
        global using System.IO;
        global using System.Linq;
        global using System.Net.Http;
        global using System.Threading;
        global using System.Threading.Tasks;
        """;

    static readonly CSharpParseOptions Debug = new(LanguageVersion.Latest,
        preprocessorSymbols: ["DEBUG", "TRACE", "NET", "NETCOREAPP", "NET10_0", "NET10_0_OR_GREATER"]);

    static void Main(string[] args)
    {
        if (args[0] == "repeat") Repeat(args[1], int.Parse(args[2]));
        else Compile(args[1] == "jitter", args[2], args[3], args[4..]);
    }

    static void Compile(bool jitters, string referenceFolder, string output, string[] files)
    {
        var references = Directory.GetFiles(referenceFolder, "*.dll").Select(path => MetadataReference.CreateFromFile(path));
        var options = new CSharpCompilationOptions(OutputKind.ConsoleApplication, concurrentBuild: false,
            optimizationLevel: jitters ? OptimizationLevel.Release : OptimizationLevel.Debug);
        var common = CSharpCompilation.Create("Program", [CSharpSyntaxTree.ParseText(ImplicitUsings, Debug)], references, options);
        if (jitters) common = common.AddSyntaxTrees(CSharpSyntaxTree.ParseText(Jitter.Source, Debug));
        foreach (var (number, file) in files.Index())
        {
            var tree = CSharpSyntaxTree.ParseText(File.ReadAllText(file), Debug, file);
            if (jitters)
            {
                var jitter = new Jitter(common.AddSyntaxTrees(tree).GetSemanticModel(tree));
                tree = tree.WithRootAndOptions(jitter.Visit(tree.GetRoot()), Debug);
            }
            using var assembly = new MemoryStream();
            var result = common.AddSyntaxTrees(tree).Emit(assembly);
            var errors = result.Diagnostics.Where(found => found.Severity == DiagnosticSeverity.Error);
            if (result.Success) File.WriteAllBytes(Path.Combine(output, $"{number}.dll"), assembly.ToArray());
            else File.WriteAllLines(Path.Combine(output, $"{number}.errors"), errors.Select(error => error.ToString()));
        }
    }

    static void Repeat(string path, int count)
    {
        var console = Console.Out;
        var outputs = new SortedSet<string>(StringComparer.Ordinal);
        for (int run = 0; run < count; run++)
        {
            var printed = new StringWriter();
            Console.SetOut(printed);
            // A context of its own gives each run fresh static fields.
            var entry = new AssemblyLoadContext(null).LoadFromAssemblyPath(path).EntryPoint;
            entry.Invoke(null, entry.GetParameters().Length == 0 ? [] : [Array.Empty<string>()]);
            outputs.Add(printed.ToString());
        }
        console.WriteLine(JsonSerializer.Serialize(outputs));
    }
}

// Puts a random pause before each statement of a block or the top level, and between the read and the write of `x++`.
class Jitter(SemanticModel model) : CSharpSyntaxRewriter
{
    public const string Source = """
        static class JudgeJitter
        {
            public static void Pause()
            {
                switch (System.Random.Shared.Next(12))
                {
                    case 0: System.Threading.Thread.Sleep(1); break;
                    case 1 or 2: System.Threading.Thread.Yield(); break;
                    case 3 or 4: System.Threading.Thread.SpinWait(System.Random.Shared.Next(5000)); break;
                }
            }
        }
        """;

    static readonly StatementSyntax Pause = SyntaxFactory.ParseStatement("global::JudgeJitter.Pause();");

    public override SyntaxNode VisitExpressionStatement(ExpressionStatementSyntax node)
    {
        var target = node.Expression switch
        {
            PostfixUnaryExpressionSyntax change => change.Operand,
            AssignmentExpressionSyntax change when change.OperatorToken.Text is "+=" or "-=" => change.Left,
            _ => null,
        };
        if (target is not IdentifierNameSyntax || model.GetSymbolInfo(target).Symbol is not (IFieldSymbol or ILocalSymbol))
            return base.VisitExpressionStatement(node);
        var onCopy = node.Expression.ReplaceNode(target, SyntaxFactory.IdentifierName("judgeCopy"));
        return SyntaxFactory.ParseStatement($"{{ var judgeCopy = {target}; {Pause} {onCopy}; {target} = judgeCopy; }}");
    }

    public override SyntaxNode VisitBlock(BlockSyntax node)
    {
        var block = (BlockSyntax)base.VisitBlock(node);
        return block.WithStatements([.. block.Statements.SelectMany(statement => new[] { Pause, statement })]);
    }

    public override SyntaxNode VisitCompilationUnit(CompilationUnitSyntax node)
    {
        var unit = (CompilationUnitSyntax)base.VisitCompilationUnit(node);
        return unit.WithMembers([.. unit.Members.SelectMany(member => member is GlobalStatementSyntax
            ? new[] { SyntaxFactory.GlobalStatement(Pause), member }
            : [member])]);
    }
}
