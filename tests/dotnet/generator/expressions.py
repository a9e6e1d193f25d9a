"""Random expressions. None is a constant unless it says so, since the compiler refuses a constant that overflows."""
from .literals import COLORS, literal
from .model import BOOL, CHAR, DECIMAL, DOUBLE, INT, OBJECT, STRING, Variable, can_mix, is_number, is_signed

COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
INTEGER_FORMATS = ["D3", "X", "x4", "N0", "N2", "F1", "E2", "G", "000", "#,##0", "P0"]
REAL_FORMATS = ["F0", "F2", "N1", "E3", "G4", "G", "0.00", "0.###", "#,##0.0", "P1"]


class Expressions:
    """Each `forms_of_KIND` yields functions, of which one is then called."""

    def __init__(self, plan, scope, depth=3):
        self.plan, self.scope, self.depth = plan, scope, depth
        self.pick = plan.pick

    def inner(self, scope=None):
        return Expressions(self.plan, scope or self.scope, self.depth - 1)

    def of(self, type):
        """Its static type is exactly `type`, and it may be an operand as it is."""
        variables = [each.name for each in self.scope.variables if each.type == type]
        if self.depth <= 0 or self.plan.chance(0.15):
            return self.pick(variables) if variables and self.plan.chance(0.85) else f"Id<{type}>({self.new(type)})"
        inner = self.inner()
        own = list(getattr(inner, f"forms_of_{type.kind}", lambda _: [])(type))
        forms = own if own and self.plan.chance(0.6) else list(inner.forms_of_any(type))
        return self.pick(forms)()

    def value(self, type):
        """The same, but it may be a constant."""
        return (self.plan.chance(0.35) and literal(self.plan, type)) or self.of(type)

    def values(self, types):
        return ", ".join(self.value(type) for type in types)

    def index(self):
        return str(self.plan.between(0, 1)) if self.plan.chance(0.7) else f"({self.inner().of(INT)} & 3)"

    def new(self, type):
        plan, inner = self.plan, self.inner()
        if text := literal(plan, type):
            return text
        match type.kind:
            case "nullable":
                return f"(({type})null)" if plan.chance(0.3) else f"(({type}){inner.value(type.parts[0])})"
            case "tuple":
                return f"({inner.values(type.parts)})"
            case "array" | "list":
                items = inner.values(type.parts * plan.between(2, 4))
                return f"Id<{type}>([{items}])" if plan.chance(0.3) else f"(new {type} {{ {items} }})"
            case "dictionary":
                items = (f"[{literal(plan, type.parts[0])}] = {inner.value(type.parts[1])}" for _ in range(3))
                return f"new {type} {{ {', '.join(items)} }}"
            case "matrix":
                rows = (f"{{ {inner.values(type.parts * 2)} }}" for _ in range(2))
                return f"(new {type} {{ {', '.join(rows)} }})"
            case "box" | "cell":
                return f"new {type}({inner.value(type.parts[0])})"
            case "amount":
                return f"new {type}({inner.value(INT)})"
            case "object":
                return f"((object){inner.value(self.pick(plan.elements))})"
            case "class":
                made = self.pick(plan.subclasses[type])
                return f"(({type})new {made}({inner.value(INT)}))"
        return f"new {type}({inner.values(each.type for each in plan.fields[type])})"

    def function(self, parameter, result):
        name = self.plan.fresh("p")
        return f"{name} => {self.inner(self.scope.in_function().having(Variable(name, parameter))).of(result)}"

    def places(self, type, with_address=False):
        """What can be assigned."""
        found = []
        for each in self.scope.variables:
            holder, is_own = each.type, each.is_writable and each.has_address
            if holder == type and each.is_writable and (each.has_address or not with_address):
                found.append(each.name)
            if holder.kind == "class" or (holder.kind == "struct" and is_own):
                found += [f"{each.name}.{part.name}" for part in self.plan.fields[holder]
                          if part.type == type and (part.has_address or not with_address)]
            if holder.kind == "tuple" and is_own:
                found += [f"{each.name}.Item{at + 1}" for at, part in enumerate(holder.parts) if part == type]
            if holder.parts == (type,) and (holder.kind == "array" or (holder.kind == "list" and not with_address)):
                found.append(f"{each.name}[{self.pick(['0', '1', '^1', '2'])}]")
            if holder.parts == (type,) and holder.kind == "matrix":
                found.append(f"{each.name}[{self.pick('01')}, {self.pick('00112')}]")
            if holder.parts == (type,) and holder.kind == "cell" and not with_address:
                found += [f"{each.name}.Value", f"{each.name}.Self[Log({self.pick('01')})]"]
            if holder.kind == "box" and holder.parts == (type,):
                found.append(f"{each.name}.Value")
        return found

    def call(self, method):
        arguments = []
        for modifier, type in method.parameters:
            if modifier in ("ref", "out"):
                places = self.places(type, with_address=True) or [f"(new[] {{ {self.value(type)} }})[0]"]
                arguments.append(f"{modifier} {self.pick(places)}")
            else:
                arguments.append(self.value(type))
        receiver = "" if method.owner.kind == "void" else f"{self.of(method.owner)}."
        return f"{receiver}{method.name}({', '.join(arguments)})"

    def forms_of_any(self, type):
        plan = self.plan
        yield lambda: f"Id({self.new(type)})"
        yield lambda: f"({self.of(BOOL)} ? {self.value(type)} : {self.of(type)})"
        if type in plan.elements:
            yield lambda: f"Log({self.of(type)})"
        if (places := self.places(type)) and type != STRING:
            yield lambda: f"({self.pick(places)} = {self.value(type)})"
        for method in self.scope.methods:
            if method.result == type:
                yield from [lambda method=method: self.call(method)] * 2
        for holder in plan.types:
            yield from self.forms_within(holder, type)
        if plan.has("boxing") and type in plan.elements:
            yield lambda: f"(({type})(object){self.of(type)})"
        if self.scope.may_await:
            yield from [lambda: f"(await Later({self.of(type)}))"] * 4
        if plan.has("generic"):
            yield lambda: f"Choose({self.of(BOOL)}, {self.of(type)}, {self.of(type)})"
        if plan.has("exception") and plan.chance(0.3):
            yield lambda: f"({self.of(BOOL)} ? {self.of(type)} : throw new Oops({self.value(INT)}))"
        if plan.has("pattern"):
            yield lambda: self.switch(type)

    def forms_within(self, holder, type):
        """Those that take a `type` out of a `holder`."""
        for part in self.plan.fields.get(holder, []):
            if part.type == type:
                yield lambda part=part: f"{self.of(holder)}.{part.name}"
        if type not in holder.parts:
            return
        match holder.kind:
            case "tuple":
                yield lambda: f"{self.of(holder)}.Item{holder.parts.index(type) + 1}"
            case "nullable":
                yield lambda: f"({self.of(holder)} ?? {self.value(type)})"
                yield lambda: f"{self.of(holder)}.{self.pick(['Value', 'GetValueOrDefault()', 'GetValueOrDefault()'])}"
            case "array" | "list":
                yield lambda: f"{self.of(holder)}[{self.index()}]"
                if self.plan.has("linq"):
                    yield lambda: f"{self.of(holder)}.ToList().First({self.function(type, BOOL)})"
            case "matrix":
                yield lambda: f"{self.of(holder)}[{self.index()}, {self.index()}]"
            case "cell":
                yield lambda: f"{self.of(holder)}[{self.index()}]"
            case "box":
                yield lambda: f"{self.of(holder)}.Swap({self.value(type)})"
            case "dictionary" if holder.parts[1] == type:
                yield lambda: f"{self.of(holder)}[{self.value(holder.parts[0])}]"

    def cases(self, subject):
        """Patterns that can each match something that no earlier one does, with the variables that they declare."""
        plan = self.plan
        low, middle, high = plan.between(1, 4), plan.between(6, 9), plan.between(12, 99)
        match subject.kind:
            case "integer" | "real":
                texts = [f"{low}", f"< {middle}", f">= {middle} and < {high}", f"{high} or {high + 2}"]
            case "string":
                texts = ['"a" or "ab"', "{ Length: 0 }", f"{{ Length: > {low + 1} }}", "null"]
            case "enum":
                texts = COLORS[:3]
            case "array" | "list":
                texts = ["[]", "[_, _]", "[_, .., _, _, _]"]
            case "object" | "class" | "nullable":
                kinds = {"object": [each for each in plan.elements if each.kind not in ("tuple", "nullable", "class")],
                         "nullable": subject.parts, "class": plan.subclasses.get(subject, [])[:0:-1]}[subject.kind]
                found = [Variable(plan.fresh("m"), kind) for kind in kinds if plan.chance(0.7)][:3]
                return [(f"{each.type} {each.name}", (each,)) for each in found] + [("null", ())] * (subject == OBJECT)
            case "tuple" | "record" | "struct":
                parts = subject.parts or [each.type for each in plan.fields[subject]]
                inner = [(self.cases(part) or [("_", ())])[0] for part in parts]
                labels = [f"{each.name}: " for each in plan.fields[subject]] if subject.kind == "struct" else None
                items = ", ".join((labels[at] if labels else "") + text for at, (text, _) in enumerate(inner))
                declared = tuple(each for _, variables in inner for each in variables)
                refutable = any(text != "_" for text, _ in inner)
                return [(f"{{ {items} }}" if labels else f"({items})", declared)] * refutable
            case _:
                texts = []
        return [(text, ()) for text in texts if plan.chance(0.8)]

    def guarded_cases(self, subject):
        for pattern, variables in self.cases(subject):
            scope = self.scope.having(*variables)
            yield pattern + (f" when {self.inner(scope).of(BOOL)}" if self.plan.chance(0.25) else ""), scope

    def switch(self, type):
        subject = self.pick(self.plan.types)
        arms = [f"{case} => {self.inner(scope).value(type)}, " for case, scope in self.guarded_cases(subject)]
        return f"({self.of(subject)} switch {{ {''.join(arms)}_ => {self.of(type)} }})"

    def operands(self, left=None):
        left = left or self.pick(self.plan.numbers)
        return left, self.pick([each for each in self.plan.numbers if can_mix(left, each)] + [left])

    def arithmetic(self, left, right):
        """Its type is whatever C# promotes them to."""
        integers = left.kind == right.kind == "integer"
        operator = self.pick(["+", "-", "*", "/", "%"] + ["&", "|", "^", "<<", ">>", ">>>"] * integers)
        if operator in ("<<", ">>", ">>>"):
            return f"({self.of(left)} {operator} {self.value(INT)})"
        if operator in "/%" or self.plan.chance(0.3):
            return f"({self.value(left)} {operator} {self.of(right)})"
        return f"({self.of(left)} {operator} {self.value(right)})"

    def converted(self, type, text):
        context = self.pick(["", "checked", "unchecked"]) if self.plan.has("checked") else ""
        return f"{context}(({type}){text})"

    def forms_of_number(self, type):
        plan = self.plan
        yield from [lambda: self.converted(type, self.arithmetic(*self.operands(type)))] * 3
        yield lambda: self.converted(type, self.arithmetic(*self.operands()))
        yield lambda: self.converted(type, self.of(self.pick(plan.numbers + [CHAR] + plan.of_kind("enum"))))
        if type.name not in ("ulong", "nuint"):
            yield lambda: self.converted(type, f"(-{self.of(type)})")
        yield lambda: f"Math.{self.pick(['Min', 'Max'])}({self.of(type)}, {self.of(type)})"
        if places := self.places(type):
            yield lambda: self.pick(["({}++)", "({}--)", "(++{})", "(--{})"]).format(self.pick(places))
            yield lambda: f"({self.pick(places)} {self.pick('+-*')}= {self.value(type)})"

    def forms_of_integer(self, type):
        yield from self.forms_of_number(type)
        yield lambda: self.converted(type, f"(~{self.of(type)})")
        yield lambda: self.converted(type, f"(char){self.of(self.pick(self.plan.numbers))}")
        if type.name not in ("nint", "nuint"):
            operator = self.pick("+-*&|^")
            yield lambda: f"Id(unchecked(({type})({literal(self.plan, type)} {operator} {literal(self.plan, type)})))"
        if is_signed(type):
            yield lambda: f"Math.Abs({self.of(type)})"
        for amount in self.plan.of_kind("amount") * is_signed(type):
            yield lambda amount=amount: self.converted(type, self.of(amount))
        if type != INT:
            return
        yield lambda: f"{self.of(STRING)}.{self.pick(['Length', f'IndexOf({self.value(CHAR)})'])}"
        for holder in self.plan.of_kind("array", "list", "dictionary"):
            yield lambda holder=holder: f"{self.of(holder)}.{'Length' if holder.kind == 'array' else 'Count'}"

    def forms_of_real(self, type):
        yield from self.forms_of_number(type)
        if type in (DOUBLE, DECIMAL):
            yield lambda: f"Math.{self.pick(['Floor', 'Ceiling', 'Round', 'Truncate', 'Abs'])}({self.of(type)})"
        if type == DOUBLE:
            yield lambda: f"Math.Sqrt({self.of(type)})"

    def comparison(self, left, right, operators=COMPARISONS):
        return f"({self.of(left)} {self.pick(operators)} {self.value(right)})"

    def forms_of_bool(self, _):
        plan = self.plan
        yield from [lambda: self.comparison(*self.operands())] * 3
        yield lambda: self.comparison(BOOL, BOOL, ["&&", "||", "&&", "||", "&", "|", "^", "=="])
        yield lambda: f"(!{self.of(BOOL)})"
        equated = self.pick(plan.of_kind("string", "enum", "record", "class", "nullable", "tuple"))
        if all(is_number(part) or part.kind in ("string", "bool", "char", "enum") for part in equated.parts):
            is_ordered = equated.kind == "nullable" and is_number(equated.parts[0])
            yield lambda: self.comparison(equated, equated, COMPARISONS if is_ordered else ["==", "!="])
        element = self.pick(plan.elements)
        yield lambda: f"{self.of(element)}.Equals({self.value(element)})"
        if plan.has("pattern"):
            subject = self.pick(plan.types)
            if cases := self.cases(subject):
                yield lambda: f"({self.of(subject)} is {self.pick(cases)[0]})"
        for holder in plan.of_kind("list", "dictionary"):
            test = self.pick(["Remove", "Contains" if holder.kind == "list" else "ContainsKey"])
            yield lambda holder=holder, test=test: f"{self.of(holder)}.{test}({self.value(holder.parts[0])})"

    def forms_of_char(self, _):
        yield lambda: f"((char)('a' + ({self.of(INT)} & 15)))"
        yield lambda: f"({self.of(STRING)} + \"?!\")[{self.index()}]"
        yield lambda: f"char.ToUpperInvariant({self.of(CHAR)})"

    def forms_of_amount(self, type):
        yield lambda: f"({self.of(type)} {self.pick(['+', '&', '&&', '||'])} {self.of(type)})"
        yield lambda: f"({self.value(INT)} + {self.of(type)})"
        yield lambda: f"(({type}){self.of(self.pick([INT, CHAR]))})"
        if places := self.places(type):
            yield lambda: self.pick(["({}++)", "(++{})", "({} += 3)"]).format(self.pick(places))

    def forms_of_enum(self, type):
        yield lambda: f"({self.of(type)} {self.pick('&|^')} {self.value(type)})"
        yield lambda: f"(({type})({self.of(INT)} & 15))"

    def hole(self):
        type = self.pick(self.plan.elements)
        text = f"({self.of(type)})"
        if self.plan.has("format") and self.plan.chance(0.3):
            text += f",{self.plan.between(-9, 9)}"
        if self.plan.has("format") and is_number(type):
            text += ":" + self.pick(INTEGER_FORMATS if type.kind == "integer" else REAL_FORMATS)
        return "{" + text + "}"

    def forms_of_string(self, _):
        yield lambda: f"Clip({self.value(STRING)} + {self.of(self.pick(self.plan.elements))})"
        yield from [lambda: f'Clip($"{self.hole()}|{self.hole()}")'] * 2
        yield lambda: f"Clip({self.of(self.pick(self.plan.elements))}.ToString())"
        yield lambda: f"{self.of(STRING)}." + self.pick([
            "Trim()", "ToUpperInvariant()", f"Substring({self.index()})", 'Replace("a", "_")', "PadLeft(4, '.')",
            "Split(',')[^1]"])
        yield lambda: f"({self.of(STRING)} + \"..\")[{self.index()}..^1]"
        for holder in self.plan.of_kind("object", "class", "nullable"):
            yield lambda holder=holder: f'(({self.of(holder)}?.ToString()) ?? "none")'

    def forms_of_nullable(self, type):
        element = type.parts[0]
        if element.kind == "amount":
            yield lambda: f"({self.of(type)} + {self.of(self.pick([type, element]))})"
        if is_number(element):
            yield lambda: f"(({type})({self.of(type)} {self.pick('+-*')} {self.value(self.pick([type, element]))}))"
            for other in self.plan.of_kind("nullable"):
                if is_number(other.parts[0]):
                    yield lambda other=other: self.converted(type, self.of(other))
        if element == BOOL:
            yield lambda: f"({self.of(type)} {self.pick('&|^')} {self.of(type)})"
        if OBJECT in self.plan.types:
            yield lambda: f"({self.of(OBJECT)} as {type})"

    def forms_of_struct(self, type):
        part = self.pick(self.plan.fields[type])
        yield lambda: f"({self.of(type)} with {{ {part.name} = {self.value(part.type)} }})"

    forms_of_record = forms_of_struct

    def forms_of_class(self, type):
        yield lambda: f"(({type}){self.of(self.pick(self.plan.subclasses[type]))})"
        other = self.pick(self.plan.of_kind("class"))
        yield lambda: f"(((object){self.of(other)} as {type}) ?? {self.of(type)})"
        if self.plan.has("exception"):
            yield lambda: f"(({type})(object){self.of(other)})"

    def forms_of_array(self, type):
        element = type.parts[0]
        if type.kind == "array":
            yield lambda: f"{self.of(type)}[{self.index()}..]"
        yield lambda: f"Id<{type}>([..{self.of(type)}.Take(3), {self.value(element)}])"
        if not self.plan.has("linq"):
            return
        source = self.pick(self.plan.of_kind("array", "list"))
        end = ".ToArray()" if type.kind == "array" else ".ToList()"
        # The copy keeps a lambda from changing what is being read, which LINQ does not define.
        yield lambda: f"{self.of(source)}.ToArray().Select({self.function(source.parts[0], element)}){end}"
        yield lambda: f"{self.of(type)}.ToArray().Where({self.function(element, BOOL)}){end}"
        plain = self.pick(["Distinct()", "Skip(1)", "Take(2)", "AsEnumerable().Reverse()"])
        yield lambda: f"{self.of(type)}.{plain}{end}"
        yield lambda: f"{self.of(type)}.ToArray().OrderBy({self.function(element, INT)}){end}"

    forms_of_list = forms_of_array
