"""Random statements, each a list of lines. They print what they change, so that a fault shows where it happens."""
from dataclasses import replace

from .expressions import Expressions
from .model import BOOL, INT, VOID, Method, Variable, is_number

EXCEPTIONS = ["Oops", "ArithmeticException", "InvalidOperationException", "SystemException", "Exception"]


def braced(heading, lines):
    return [*([heading] if heading else []), "{", *(f"    {line}" for line in lines), "}"]


def shown(name, type):
    if type.kind in ("array", "list", "dictionary"):
        return [f'Show(string.Join(" ", {name}));']
    if type.kind == "matrix":
        return [f"ShowAll({name});"]
    return [f"Show({name}{'.Value' * (type.kind in ('box', 'cell'))});"]


class Statements:
    """Its scope grows as it declares variables."""

    def __init__(self, plan, scope, depth):
        self.plan, self.scope, self.depth = plan, scope, depth
        self.pick = plan.pick

    @property
    def expressions(self):
        return Expressions(self.plan, self.scope, self.plan.between(1, 3))

    def block(self, scope=None):
        inner = Statements(self.plan, scope or self.scope, self.depth - 1)
        return [line for _ in range(self.plan.between(1, 3)) for line in inner.statement()]

    def statement(self, may_declare=True):
        plan = self.plan
        forms = [self.assign] * 3 + [self.show, self.show_arithmetic, self.call, self.leave]
        forms += [self.declare] * may_declare + [self.change_collection] * bool(plan.of_kind("list", "dictionary"))
        forms += [self.deconstruct] * bool(plan.of_kind("tuple")) + [self.alias] * plan.has("ref")
        forms += [self.give] * 4 * bool(self.scope.yielded) + [self.throw] * plan.has("exception")
        if self.depth > 0:
            forms += [self.branch, self.loop, self.each, self.switch]
            forms += [self.attempt, self.using] * plan.has("exception") + [self.jump] * plan.has("goto")
            forms += [self.closures, self.local_function] * plan.has("closure") + [self.checked] * plan.has("checked")
        return self.pick(forms)()

    def declare(self, type=None):
        variable = Variable(self.plan.fresh("v"), type or self.pick(self.plan.types))
        line = f"{self.pick(['var', variable.type])} {variable.name} = {self.expressions.value(variable.type)};"
        self.scope = self.scope.having(variable)
        return [line, *shown(variable.name, variable.type)]

    def show(self):
        type = self.pick(self.plan.types)
        return shown(self.expressions.of(type), type)

    def show_arithmetic(self):
        return [f"ShowTyped{self.expressions.arithmetic(*self.expressions.operands())};"]

    def assign(self):
        type = self.pick(self.plan.types)
        places = self.expressions.places(type)
        if not places:
            return self.show()
        operators = ["="] + ["+=", "-=", "*="] * is_number(type)
        operators += ["&=", "|=", "^="] * (type.kind in ("integer", "bool"))
        operators += ["??="] * (type.kind in ("nullable", "string"))
        place = self.pick(places)
        return [f"{place} {self.pick(operators)} {self.expressions.value(type)};", *shown(place, type)]

    def call(self):
        if not self.scope.methods:
            return self.show()
        return [f"{self.expressions.call(self.pick(self.scope.methods))};"]

    def change_collection(self):
        variables = [each for each in self.scope.variables if each.type.kind in ("list", "dictionary")]
        if not variables:
            return self.show()
        target, expressions = self.pick(variables), self.expressions
        first, last = expressions.value(target.type.parts[0]), expressions.value(target.type.parts[-1])
        if target.type.kind == "list":
            changes = [f".Add({last})", f".Insert({expressions.index()}, {last})", ".RemoveAt(0)", ".Reverse()"]
        else:
            changes = [f"[{first}] = {last}", f".Add({first}, {last})", f".TryAdd({first}, {last})",
                       f".Remove({first})"]
        return [f"{target.name}{self.pick(changes)};", *shown(target.name, target.type)]

    def deconstruct(self):
        type = self.pick(self.plan.of_kind("tuple"))
        targets = [self.pick(self.expressions.places(part) or ["_"]) for part in type.parts]
        return [f"({', '.join(targets)}) = {self.expressions.of(type)};",
                *(f"Show({target});" for target in targets if target != "_")]

    def alias(self):
        type = self.pick(self.plan.elements)
        places = self.expressions.places(type, with_address=True)
        if not places or self.scope.yielded or self.scope.may_await:
            return self.show()
        name, place = self.plan.fresh("r"), self.pick(places)
        body = self.block(self.scope.having(Variable(name, type, can_be_captured=False))) if self.depth > 0 else []
        return braced("", [f"ref {type} {name} = ref {place};", *body, f"{name} = {self.expressions.value(type)};",
                           f"Show({place});"])

    def leave(self):
        exits = ["break;", "continue;"] * self.scope.is_in_loop + ["yield break;"] * bool(self.scope.yielded)
        exits += [f"goto {label};" for label in self.scope.labels] * 2
        if result := self.scope.result:
            exits.append("return;" if result == VOID else f"return {self.expressions.value(result)};")
        return [f"if ({self.expressions.of(BOOL)}) {self.pick(exits)}"] if exits else self.assign()

    def give(self):
        return [f"yield return {self.expressions.value(self.scope.yielded)};"]

    def throw(self):
        thrown = self.pick([f"Oops({self.expressions.value(INT)})", "InvalidOperationException()"])
        return [f"if ({self.expressions.of(BOOL)}) throw new {thrown};"]

    def branch(self):
        lines = braced(f"if ({self.expressions.of(BOOL)})", self.block())
        return lines + braced("else", self.block()) if self.plan.chance(0.5) else lines

    def loop(self):
        name, count = self.plan.fresh("i"), self.plan.between(1, 3)
        body = self.block(replace(self.scope.having(Variable(name, INT, is_writable=False)), is_in_loop=True))
        return self.pick([
            braced(f"for (int {name} = 0; {name} < {count}; {name}++)", body),
            [f"int {name} = 0;", *braced(f"while ({name}++ < {count})", body)],
            [f"int {name} = 0;", *braced("do", body), f"while (++{name} < {count});"]])

    def jump(self):
        """A loop made of a `goto`, with a label after it that its body may leave for."""
        count, again, after = (self.plan.fresh(stem) for stem in ("n", "again", "after"))
        inner = Statements(self.plan, replace(self.scope, labels=self.scope.labels + (after,)), self.depth)
        body = braced("", inner.block() + inner.leave() + [f'Show("{again}");'])
        return [f"int {count} = 0;", f"{again}:", *body, f"if (++{count} < 2) goto {again};", f"{after}: ;"]

    def each(self):
        iterators = [method for method in self.scope.methods if method.result.kind == "sequence"]
        if iterators:
            method = self.pick(iterators)
            source, element = self.expressions.call(method), method.result.parts[0]
        elif collections := self.plan.of_kind("array", "list"):
            type = self.pick(collections)
            source, element = self.expressions.of(type), type.parts[0]
        else:
            return self.loop()
        item = Variable(self.plan.fresh("e"), element, is_writable=False)
        body = self.block(replace(self.scope.having(item), is_in_loop=True))
        return braced(f"foreach (var {item.name} in {source})", [f"Show({item.name});", *body])

    def switch(self):
        subject = self.pick(self.plan.types) if self.plan.has("pattern") else INT
        cases = self.expressions.guarded_cases(subject) if self.plan.has("pattern") else \
            [(str(number), self.scope) for number in self.plan.some(range(-2, 6), 3)]
        sections = [line for case, scope in cases for line in braced(f"case {case}:", self.block(scope) + ["break;"])]
        sections += braced("default:", self.block() + ["break;"])
        return braced(f"switch ({self.expressions.of(subject)})", sections)

    def attempt(self):
        plan = self.plan
        caught = [name for name in EXCEPTIONS if plan.chance(0.3)]
        guarded = replace(self.scope, yielded=None) if caught else self.scope
        lines = braced("try", self.block(guarded))
        for type in caught:
            name = plan.fresh("x")
            test = Expressions(plan, replace(self.scope, may_await=False), 2).of(BOOL)
            # C# allows no spread in a filter.
            when = f" when ({test})" if plan.chance(0.4) and "[.." not in test else ""
            rethrow = ["throw;"] * plan.chance(0.2)
            lines += braced(f"catch ({type} {name}){when}", [f"Caught({name});", *self.block(guarded), *rethrow])
        if not caught or plan.chance(0.5):
            sealed_off = replace(self.scope, result=None, yielded=None, is_in_loop=False, labels=())
            lines += braced("finally", [f'Show("{plan.fresh("finally")}");', *self.block(sealed_off)])
        return lines

    def using(self):
        return braced(f'using (new Resource("{self.plan.fresh("resource")}"))', self.block())

    def checked(self):
        return braced("checked", self.block())

    def closures(self):
        """Each round's closure shares the loop's counter, and has a variable of its own."""
        actions, counter, own = (self.plan.fresh(stem) for stem in ("actions", "i", "c"))
        scope = self.scope.in_function(VOID).having(Variable(counter, INT, is_writable=False), Variable(own, INT))
        made = [*braced(f"{actions}.Add(() =>", [f"Show({counter} * 100 + {own}++);", *self.block(scope)]), ");"]
        return [f"var {actions} = new List<Action>();",
                *braced(f"for (int {counter} = 0; {counter} < 2; {counter}++)", [f"int {own} = {counter};", *made]),
                f"foreach (var {own} in new[] {{ 1, 0, 1 }}) {actions}[{own}]();"]

    def local_function(self):
        method = Method(self.plan.fresh("Local"), self.pick(self.plan.types), (("", self.pick(self.plan.types)),))
        lines = definition(self.plan, "", method, self.scope.in_function(), self.depth - 1)
        # It is called only here, where all that it captures has been assigned.
        return braced("", [*lines, *shown(self.expressions.call(method), method.result)])


def definition(plan, modifiers, method, scope, depth, first=()):
    """A method with a random body, after the lines of `first`."""
    parameters = [Variable(plan.fresh("a"), type, modifier != "in", not modifier)
                  for modifier, type in method.parameters]
    heading = ", ".join(f"{modifier} {each.type} {each.name}".strip()
                        for (modifier, _), each in zip(method.parameters, parameters))
    lines = list(first)
    for (modifier, _), each in zip(method.parameters, parameters):
        if modifier == "out":
            lines.append(f"{each.name} = {Expressions(plan, scope, 1).value(each.type)};")
    yields = method.result.kind == "sequence"
    inner = replace(scope.having(*parameters), result=None if yields else method.result,
                    yielded=method.result.parts[0] if yields else None)
    body = Statements(plan, inner, depth)
    for _ in range(plan.between(2, 3) if yields else plan.between(0, 2)):
        lines += body.statement()
    if yields:
        lines += body.give()
    elif method.result != VOID:
        lines.append(f"return {body.expressions.value(method.result)};")
    return braced(f"{modifiers} {method.result} {method.name}({heading})".strip(), lines)
