#include "src/symbols/unknown_names.h"

#include <array>

#include "src/symbols/name_lookup.h"

namespace interleave::csharp::tables {
namespace {

struct Omission {
    std::string_view names;
    std::string_view reason;
};

constexpr std::array<Omission, 9> omissions{{
    {"dynamic ExpandoObject DynamicObject",
     "Interleave leaves out `dynamic`; use the value's own type, or an interface"},
    {"Span ReadOnlySpan Memory ReadOnlyMemory MemoryMarshal CollectionsMarshal IMemoryOwner MemoryPool",
     "Interleave leaves out spans; use an array or a string, with an index"},
    {"Unsafe Marshal NativeMemory GCHandle SafeHandle", "Interleave leaves out unsafe code"},
    {"Expression LambdaExpression IQueryable Queryable", "Interleave leaves out expression trees"},
    {"Activator Assembly MethodInfo MethodBase FieldInfo PropertyInfo MemberInfo ConstructorInfo BindingFlags TypeInfo "
     "Attribute AppDomain StackTrace StackFrame JsonSerializer",
     "Interleave leaves out reflection, but for a type's name"},
    {"File Directory Path FileInfo DirectoryInfo FileStream Stream MemoryStream StreamReader StreamWriter BinaryReader "
     "BinaryWriter FileSystemWatcher Process",
     "Interleave leaves out files and streams; declare a class of this name to stand in for it"},
    {"Socket TcpClient TcpListener UdpClient NetworkStream HttpClient HttpListener HttpResponseMessage WebClient Dns "
     "IPAddress IPEndPoint",
     "Interleave leaves out sockets; declare a class of this name to stand in for it"},
    {"DateTime DateTimeOffset DateOnly TimeOnly Stopwatch TimeProvider TimeZoneInfo",
     "Interleave has no clock; declare a class of this name to stand in for it"},
    {"WeakReference ConditionalWeakTable",
     "Interleave leaves out finalizers, and all else that shows when garbage is collected"},
}};

// Well-known types, so that their lack is not taken for a slip of the pen.
constexpr std::string_view dotnet_types =
    "ActionBlock ArrayList ArrayPool ArraySegment BigInteger BitArray BitConverter BitOperations Buffer BufferBlock "
    "Collection Complex CultureInfo Encoding ExecutionContext FrozenDictionary FrozenSet GC Guid Half Hashtable "
    "ImmutableArray ImmutableDictionary ImmutableHashSet ImmutableInterlocked ImmutableList ImmutableQueue "
    "ImmutableStack INumber Int128 ObservableCollection ParallelEnumerable Partitioner PeriodicTimer "
    "ReaderWriterLock ReadOnlyCollection ReadOnlyDictionary Regex SortedDictionary SortedList SortedSet StringReader "
    "StringWriter TaskScheduler TextReader TextWriter TransformBlock Tuple UInt128 Uri Version";

constexpr std::string_view dotnet_namespaces =
    "System.Buffers System.Collections.Frozen System.Collections.Immutable System.Collections.ObjectModel "
    "System.ComponentModel System.Diagnostics System.Dynamic System.Globalization System.IO System.Linq.Expressions "
    "System.Net System.Net.Http System.Net.Sockets System.Numerics System.Reflection System.Runtime "
    "System.Runtime.InteropServices System.Text.Json System.Text.RegularExpressions System.Threading.Tasks.Dataflow";

bool has_word(std::string_view words, std::string_view word) {
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
    }
    return false;
}

bool is_in_extension_block(const Definition* definition, std::string_view name) {
    for (const TypeSyntax* part : definition->parts) {
        for (const TypeSyntax* block : part->nested) {
            if (block->category != Category::extension) continue;
            for (const MemberSyntax* member : block->members) {
                if (member->name == name) return true;
            }
        }
    }
    return false;
}

// Why a type of the right name was not found.
std::string why_unseen(const Definition* definition, const std::string& quoted, std::optional<std::size_t> arity) {
    const std::size_t needed = arity_of(definition);
    if (arity && *arity != needed) {
        return quoted + (definition->is_library ? " in Interleave's library takes " : " takes ") +
               (needed == 0 ? "no" : std::to_string(needed)) + (needed == 1 ? " type argument" : " type arguments");
    }
    if (definition->outer)
        return quoted + " is not known here; it is nested in `" + name_of(definition->outer->self) + "`";
    if ((definition->modifiers & file_modifier) != 0) return quoted + " is known only in the file that declares it";
    if (definition->space.empty()) return quoted + " has the wrong number of type arguments";
    return quoted + " is not known here; " + (arity || needed == 0 ? "it" : "`" + name_of(definition->self) + "`") +
           " needs `using " + definition->space + ";`";
}

}  // namespace

bool is_dotnet_namespace(std::string_view space) {
    return has_word(dotnet_namespaces, space);
}

std::string left_out_cause(std::string_view what) {
    return std::string(what) + " is left out of the C# that Interleave checks";
}

std::string explain_unknown(Declarations& declarations, std::string_view name, std::optional<std::size_t> arity) {
    const std::string quoted = "`" + std::string(name) + "`";
    Definitions namesakes;
    for (const Definition* definition : declarations.users()) {
        if (definition->name == name) namesakes.push_back(definition);
        if (is_in_extension_block(definition, name)) {
            return quoted + " is in an `extension` block, of which only instance methods are supported";
        }
    }
    for (const Definition* definition : declarations.library_types(name)) {
        if (is_published(definition)) namesakes.push_back(definition);
    }
    for (const Definition* definition : namesakes) {
        if (arity_of(definition) == arity.value_or(0)) return why_unseen(definition, quoted, arity);
    }
    if (!namesakes.empty()) return why_unseen(namesakes[0], quoted, arity);
    for (const Omission& omission : omissions) {
        if (has_word(omission.names, name)) return quoted + " is not supported: " + std::string(omission.reason);
    }
    if (has_word(dotnet_types, name))
        return quoted + " is not in Interleave's library; declare a class of this name to stand in for it";
    return quoted +
           " is not declared, and is not in Interleave's library; if another file declares it, add that with `--with`";
}

}  // namespace interleave::csharp::tables
