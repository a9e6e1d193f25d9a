"""The types of a random program, and what is in scope at a point of it."""
import random
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Type:
    name: str
    kind: str
    parts: tuple = ()

    def __str__(self):
        return self.name


BITS = {"sbyte": 8, "byte": 8, "short": 16, "ushort": 16, "int": 32, "uint": 32, "long": 64, "ulong": 64, "nint": 64,
        "nuint": 64}
INTEGERS = [Type(name, "integer") for name in BITS]
INT, LONG = Type("int", "integer"), Type("long", "integer")
FLOAT, DOUBLE, DECIMAL = Type("float", "real"), Type("double", "real"), Type("decimal", "real")
BOOL, CHAR, STRING, OBJECT = (Type(name, name) for name in ["bool", "char", "string", "object"])
VOID = Type("void", "void")


def is_number(type):
    return type.kind in ("integer", "real")


def is_signed(type):
    return type.name in ("sbyte", "short", "int", "long", "nint")


def can_mix(left, right):
    """Whether C# has arithmetic on the two."""
    for one, other in (left, right), (right, left):
        if (one == DECIMAL and other in (FLOAT, DOUBLE)) or (one.name in ("ulong", "nuint") and is_signed(other)):
            return False
    return True


def nullable(element):
    return Type(f"{element}?", "nullable", (element,))


def tuple_of(*elements):
    return Type(f"({', '.join(map(str, elements))})", "tuple", elements)


def array_of(element):
    return Type(f"{element}[]", "array", (element,))


def matrix_of(element):
    return Type(f"{element}[,]", "matrix", (element,))


def generic(name, kind, *arguments):
    return Type(f"{name}<{', '.join(map(str, arguments))}>", kind, arguments)


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    is_writable: bool = True
    can_be_captured: bool = True
    has_address: bool = True


@dataclass(frozen=True)
class Method:
    name: str
    result: Type
    parameters: tuple = ()  # of (modifier, type)
    owner: Type = VOID


@dataclass(frozen=True)
class Scope:
    variables: tuple = ()
    methods: tuple = ()  # only earlier ones, so nothing recurses
    result: Type | None = None  # what `return` gives, where it is allowed
    yielded: Type | None = None
    is_in_loop: bool = False
    labels: tuple = ()
    may_await: bool = False

    def having(self, *variables):
        return replace(self, variables=self.variables + variables)

    def in_function(self, result=None):
        return Scope(tuple(each for each in self.variables if each.can_be_captured), self.methods, result)


FEATURES = ["narrow", "native", "real", "decimal", "checked", "enum", "struct", "record", "class", "generic", "closure",
            "exception", "pattern", "tuple", "nullable", "format", "array", "list", "dictionary", "linq", "iterator",
            "ref", "boxing", "await", "property", "matrix", "operator", "goto"]


@dataclass
class Plan:
    """Each program has a few features, so that they meet often."""
    dice: random.Random
    features: list
    numbers: list = field(default_factory=list)
    elements: list = field(default_factory=list)  # what a collection or a field may hold
    types: list = field(default_factory=list)
    fields: dict = field(default_factory=dict)  # for a declared type, a Variable for each that its constructor takes
    subclasses: dict = field(default_factory=dict)  # with itself, if it can be made
    serial: int = 0

    def has(self, feature):
        return feature in self.features

    def chance(self, probability):
        return self.dice.random() < probability

    # Only random() is promised to stay the same between versions of Python.
    def between(self, low, high):
        return low + int(self.dice.random() * (high - low + 1))

    def pick(self, options):
        return options[self.between(0, len(options) - 1)]

    def some(self, options, count):
        return sorted(options, key=lambda _: self.dice.random())[:count]

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def of_kind(self, *kinds):
        return [type for type in self.types if type.kind in kinds]
