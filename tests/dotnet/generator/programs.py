"""Whole random programs: their types, methods and Main."""
import random
from dataclasses import replace

from .expressions import Expressions
from .model import (BOOL, CHAR, DECIMAL, DOUBLE, FEATURES, FLOAT, INT, INTEGERS, OBJECT, STRING, VOID, Method, Plan,
                    Scope, Type, Variable, array_of, generic, matrix_of, nullable, tuple_of)
from .statements import Statements, braced, definition, shown

HELPERS = """\
static class Helpers
{
    public static T Id<T>(T value) => value;
    public static T Log<T>(T value) { Console.WriteLine("log " + value); return value; }
    public static T Choose<T>(bool first, T a, T b) => first ? a : b;
    public static string Clip(string text) => text.Length > 60 ? text.Substring(0, 60) : text;
    public static void Show<T>(T value) => Console.WriteLine($"[{value}]");
    public static void ShowAll<T>(T[,] values) { foreach (T value in values) Show(value); }
    public static void ShowTyped<T>(T value) => Console.WriteLine(typeof(T).Name + " " + value);
    public static void Caught(Exception e) => Console.WriteLine(e is Oops o ? "Oops " + o.Code : e.GetType().Name);
}
class Oops(int code) : Exception { public int Code => code; }
class Resource(string name) : IDisposable { public void Dispose() => Show(name); }
class Box<T>(T first)
{
    public T Value = first;
    public T Swap(T next) { (Value, next) = (next, Value); return next; }
}"""

# What a feature needs besides.
EXTRAS = {
    "property": """\
class Cell<T>(T held)
{
    public T Value { get => Log(held); set { Show("set"); held = value; } }
    public Cell<T> Self { get { Show("self"); return this; } }
    public T this[int at] { get { Show(at); return held; } set { Show(-at); held = value; } }
}""",
    "operator": """\
readonly record struct Amount(int N)
{
    public static implicit operator Amount(int n) => new(Log(n));
    public static explicit operator int(Amount a) => Log(a.N);
    public static Amount operator +(Amount a, Amount b) => new(Log(a.N * 3 + b.N));
    public static Amount operator &(Amount a, Amount b) => new(Log(a.N & b.N));
    public static Amount operator |(Amount a, Amount b) => new(Log(a.N | b.N));
    public static Amount operator ++(Amount a) => new(Log(a.N + 1));
    public static bool operator true(Amount a) => Log(a.N > 0);
    public static bool operator false(Amount a) => Log(a.N <= 0);
}""",
    "await": """\
class Pause<T>(T value) : System.Runtime.CompilerServices.INotifyCompletion
{
    public Pause<T> GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action rest) => Program.Paused = rest;
    public T GetResult() => value;
}""",
}
AWAITING_MAIN = [
    "public static Action Paused;",
    "static Pause<T> Later<T>(T value) => new(value);",
    "static void Main() { Run(); while (Paused is Action rest) { Paused = null; rest(); } }"]


class Program:
    def __init__(self, seed):
        self.plan = Plan(random.Random(seed), [])
        self.plan.features = self.plan.some(FEATURES, self.plan.between(4, 10))
        self.lines = [f"// Random program {seed}: {', '.join(self.plan.features)}.", "using static Helpers;"]
        self.methods = ()

    def add_element(self, type):
        if type not in self.plan.types:
            self.plan.elements.append(type)
            self.plan.types.append(type)

    def add_scalars(self):
        plan = self.plan
        integers = [INT] + plan.some(INTEGERS[5:8], 1) + plan.some(INTEGERS[:8], 3) * plan.has("narrow")
        reals = [FLOAT, DOUBLE] * plan.has("real") + [DECIMAL] * plan.has("decimal")
        plan.numbers = list(dict.fromkeys(integers + INTEGERS[8:] * plan.has("native") + reals))
        for type in plan.numbers + [BOOL, CHAR, STRING]:
            self.add_element(type)
        if plan.has("operator"):
            self.add_element(Type("Amount", "amount"))
        if plan.has("enum"):
            flags, base = plan.pick(["", "[Flags] "]), plan.pick(INTEGERS[:8])
            self.lines.append(f"{flags}enum Color : {base} {{ Black, Red, Green, Blue = 4 }}")
            self.add_element(Type("Color", "enum"))

    def signature(self, stem, may_refer=True):
        plan = self.plan
        modifiers = [""] + ["ref", "out", "in"] * (plan.has("ref") and may_refer and not plan.has("await"))
        parameters = tuple((plan.pick(modifiers), plan.pick(plan.types)) for _ in range(plan.between(0, 3)))
        return Method(plan.fresh(stem), plan.pick(plan.types + [VOID]), parameters)

    def new_fields(self):
        plan = self.plan
        return [Variable(plan.fresh("F"), plan.pick(plan.elements), can_be_captured=False, has_address=plan.chance(0.7))
                for _ in range(plan.between(2, 3))]

    def add_struct(self):
        plan, fields = self.plan, self.new_fields()
        type = Type(plan.fresh("S"), "struct")
        parameters = ", ".join(f"{each.type} {each.name.lower()}" for each in fields)
        members = [f"public {each.type} {each.name}{' { get; set; }' * (not each.has_address)} = {each.name.lower()};"
                   for each in fields]
        holes = " ".join("{" + each.name + "}" for each in fields)
        members.append(f'public override string ToString() => Clip($"<{holes}>");')
        method = self.signature("Change")
        change = f"{fields[0].name} = {Expressions(plan, Scope(tuple(fields)), 2).of(fields[0].type)};"
        members += definition(plan, "public", method, Scope(tuple(fields)), 0, [change])
        self.lines += braced(f"struct {type}({parameters})", members)
        plan.fields[type] = fields
        self.methods += (replace(method, owner=type),)
        self.add_element(type)

    def add_record(self):
        plan, fields = self.plan, self.new_fields()
        type = Type(plan.fresh("R"), "record")
        parameters = ", ".join(f"{each.type} {each.name}" for each in fields)
        self.lines.append(f"{plan.pick(['record', 'record struct', 'readonly record struct'])} {type}({parameters});")
        plan.fields[type] = fields
        self.add_element(type)

    def class_members(self, type, method, inherited, lists_interface):
        """Gives them, and whether the method is then virtual. `inherited` says that of the base's, if there is one."""
        plan = self.plan
        scope = Scope((Variable("Count", INT),))
        styles = ["virtual", ""] if inherited is None else ["new virtual", "new", None] + ["override"] * 3 * inherited
        style = plan.pick(styles)
        members = []
        if style is not None:
            members += definition(plan, f"public {style}".strip(), method, scope, 0, [f'Show("{type}.{method.name}");'])
        if lists_interface and plan.chance(0.4):
            explicit = replace(method, name=f"IShape.{method.name}")
            members += definition(plan, "", explicit, scope, 0, [f'Show("{type}.{explicit.name}");'])
        return members, inherited if style is None else style not in ("", "new")

    def add_classes(self):
        plan, method = self.plan, self.signature("Act")
        shape = Type("IShape", "class")
        parameters = ", ".join(f"{modifier} {type} a{at}".strip()
                               for at, (modifier, type) in enumerate(method.parameters))
        self.lines.append(f"interface IShape {{ {method.result} {method.name}({parameters}); }}")
        plan.fields[shape], plan.subclasses[shape] = [], []
        ancestors, is_virtual = {}, {}
        for _ in range(plan.between(2, 4)):
            type, base = Type(plan.fresh("C"), "class"), plan.pick(list(ancestors)[-2:] or [None])
            lists_interface = not base or plan.chance(0.3)
            members, is_virtual[type] = self.class_members(type, method, is_virtual.get(base), lists_interface)
            bases = [f"{base}(seed + 1)"] * bool(base) + ["IShape"] * lists_interface
            if base:
                members.append(f'public override string ToString() => "{type}:" + base.ToString();')
            else:
                members += ["public int Count = seed;", 'public override string ToString() => "#" + Count;']
            self.lines += braced(f"class {type}(int seed) : {', '.join(bases)}", members)
            ancestors[type] = [type] + ancestors.get(base, [shape])
            plan.fields[type], plan.subclasses[type] = [Variable("Count", INT)], []
            for ancestor in ancestors[type]:
                plan.subclasses[ancestor].append(type)
        for type in [shape, *ancestors]:
            self.methods += (replace(method, owner=type),)
            self.add_element(type)

    def add_compounds(self):
        plan = self.plan
        if plan.has("nullable"):
            values = [each for each in plan.elements if each.kind not in ("string", "class", "record")]
            for element in plan.some(values, 3):
                self.add_element(nullable(element))
        if plan.has("tuple"):
            for _ in range(2):
                self.add_element(tuple_of(*(plan.pick(plan.elements) for _ in range(plan.between(2, 3)))))

        def element():
            return plan.pick(plan.elements)

        makers = {"array": lambda: array_of(element()), "list": lambda: generic("List", "list", element()),
                  "linq": lambda: array_of(element()), "generic": lambda: generic("Box", "box", element()),
                  "dictionary": lambda: generic("Dictionary", "dictionary", plan.pick([INT, STRING, CHAR]), element()),
                  "property": lambda: generic("Cell", "cell", element()), "matrix": lambda: matrix_of(element()),
                  "boxing": lambda: OBJECT}
        made = [make() for feature, make in makers.items() if plan.has(feature) for _ in range(2)]
        plan.types += dict.fromkeys(made)

    def add_main(self):
        plan, members = self.plan, []
        statics = tuple(Variable(plan.fresh("g"), plan.pick(plan.types)) for _ in range(2))
        for each in statics:
            members.append(f"static {each.type} {each.name} = {Expressions(plan, Scope(), 0).new(each.type)};")
        signatures = [self.signature("Work") for _ in range(plan.between(1, 3))]
        if plan.has("iterator"):
            for element in plan.some(plan.elements, 2):
                sequence = generic("IEnumerable", "sequence", element)
                signatures.append(replace(self.signature("Items", may_refer=False), result=sequence))
        for method in signatures:
            depth = 2 if method.result.kind == "sequence" else 1
            members += definition(plan, "static", method, Scope(statics, self.methods), depth)
            self.methods += (method,)
        variables = tuple(Variable(plan.fresh("v"), type) for type in plan.types + plan.some(plan.types, 3))
        lines = [f"{each.type} {each.name} = {Expressions(plan, Scope(), 0).new(each.type)};" for each in variables]
        scope = Scope(statics + variables, self.methods)
        if plan.has("closure"):
            # Its variable can't be assigned, and no function can reach it, so it never calls itself.
            function = generic("Func", "function", plan.pick(plan.elements), plan.pick(plan.elements))
            lines.append(f"{function} function = {Expressions(plan, scope, 3).function(*function.parts)};")
            call = Method("function", function.parts[1], (("", function.parts[0]),))
            scope = replace(scope, methods=scope.methods + (call,))
        scope = replace(scope, may_await=plan.has("await"))
        for number in range(plan.between(8, 14)):
            lines += braced("try", [f'Console.WriteLine("part {number}");', *Statements(plan, scope, 2).statement()])
            lines.append("catch (Exception e) { Caught(e); }")
        lines += [line for each in statics + variables for line in shown(each.name, each.type)]
        members += AWAITING_MAIN * scope.may_await
        members += braced("static async Task Run()" if scope.may_await else "static void Main()", lines)
        self.lines += braced("static class Program", members)

    def text(self):
        plan = self.plan
        self.add_scalars()
        for _ in range(2 * plan.has("struct")):
            self.add_struct()
        if plan.has("class"):
            self.add_classes()
        for _ in range(plan.between(1, 2) * plan.has("record")):
            self.add_record()
        self.add_compounds()
        self.add_main()
        extras = [text for feature, text in EXTRAS.items() if plan.has(feature)]
        return "\n".join([*self.lines, HELPERS, *extras, ""])


def random_program(seed):
    return Program(seed).text()
