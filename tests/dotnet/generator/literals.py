"""Constants, mostly at the edges of their types."""
from .model import BITS, DECIMAL, FLOAT, is_signed

SUFFIXES = {"int": "", "uint": "u", "long": "L", "ulong": "UL"}
REALS = ["0", "1", "2", "0.1", "0.5", "1.5", "2.5", "3.25", "100", "255.9", "1234.5678", "65536.5", "0.0001", "0.125",
         "16777217", "2147483648", "4294967296.5", "123456789012345", "9223372036854775808", "1.10", "0.000001234"]
WORDS = ["", "a", "ab", "abc", "Hello", "x y", " pad ", "a,b,,c", "42", "-7", "ZZ", "é"]
COLORS = ["Color.Red", "Color.Green", "Color.Blue", "Color.Black"]


def integer(plan, type):
    bits = min(BITS[type.name], 32 if type.name in ("nint", "nuint") else 64)
    low, high = (-(1 << bits - 1), (1 << bits - 1) - 1) if is_signed(type) else (0, (1 << bits) - 1)
    if plan.chance(0.6):
        value = plan.between(max(low, -9), 20)
    else:
        value = plan.pick([low, low + 1, high, high - 1, high // 2 + 1, high // plan.between(3, 99)])
    text = f"{value}{SUFFIXES.get(type.name, '')}"
    text = f"({text})" if value < 0 else text
    return text if type.name in SUFFIXES else f"(({type}){text})"


def real(plan, type):
    if plan.chance(0.1):
        edges = ["MaxValue", "MinValue"] + ([] if type == DECIMAL else ["NaN", "PositiveInfinity", "Epsilon"])
        return f"{type}.{plan.pick(edges)}"
    text = plan.pick(REALS) + ("m" if type == DECIMAL else "f" if type == FLOAT else "d")
    return f"(-{text})" if plan.chance(0.3) else text


def literal(plan, type):
    """None for a type that has none."""
    match type.kind:
        case "integer":
            return integer(plan, type)
        case "real":
            return real(plan, type)
        case "bool":
            return plan.pick(["true", "false"])
        case "char":
            return f"'{plan.pick('abcxZ09 ,')}'"
        case "string":
            return f'"{plan.pick(WORDS)}"'
        case "enum":
            return plan.pick(COLORS)
    return None
