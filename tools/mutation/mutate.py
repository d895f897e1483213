"""Makes the mutants of a C file: one change each, by rules applied wherever they match."""

from __future__ import annotations

import re
from collections.abc import Iterator

Edit = tuple[int, int, str]  # The start and end of some text, and what replaces it.

OPERATORS = ["< <= > >= == !=", "+ -", "* / %", "& | ^", "<< >>", "&& ||"]
OPERATORS += ["++ --", "+= -= =", "|= ^= &= =", "*= /= =", ">>= <<= ="]
NAMES = ["i j k", "r c", "x y", "row col"]
SWAPS = [group.split() for group in [*OPERATORS, *NAMES, "break continue"]]
NARROW = ["signed char", "unsigned char", "short"]
TOKEN = r"'.'|\w+|<<=|>>=|<<|>>|&&|\|\||\+\+|--|[-+*/%&|^<>=!]=?|\S"
NUMBER = r"\b(?:0x[0-9a-f]+|\d+)"
TABLE = r"static const [^=;(]*=([^;]*);"
DECLARATION = r"(static|typedef|const|int|char|Word)\b"
# What leads up to a statement; brackets nest up to four deep.
BRACKETS = r"\((?:[^()]|" * 3 + r"\([^()]*\)" + r")*\)" * 3
CONTROL = rf"(?:\s|[{{}}]|else\b|(?:if|for|while) {BRACKETS})*"


def blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def token_edits(code: str) -> Iterator[Edit]:
    for match in re.finditer(TOKEN, code):
        token, others = match[0], []
        if number := re.match(NUMBER, token):
            n, suffix = int(number[0], 0), token[number.end() :]
            values = [v for v in (n + 1, n - 1, 0, n // 2, n * 2) if v != n]
            others = [f"({v}{suffix})" if v < 0 else f"{v}{suffix}" for v in values]
        elif token == "int":
            others = NARROW
        elif token in ("!", "~"):
            others = [""]
        elif token != "=":
            others = [t for g in SWAPS if token in g for t in g if t != token]
        for other in others:
            yield match.start(), match.end(), other


def loop_edits(code: str) -> Iterator[Edit]:
    start = r"for \([^;=]*= ([^;]+);"
    bound = r"for \([^;]*; \w+ [<>]=? ([^;]+?)(?:;| &&)"
    for match in [*re.finditer(start, code), *re.finditer(bound, code)]:
        for sign in "+-":
            yield match.start(1), match.end(1), f"({match[1]}) {sign} 1"


def statement_edits(code: str) -> Iterator[Edit]:
    for match in re.finditer(CONTROL + r"([^;{]*[;{])", code):
        statement = match[1]
        if statement.endswith(";") and not re.match(DECLARATION + "|;", statement):
            yield match.start(1), match.end(1), ";"
            for jump in ("break", "continue"):
                yield match.start(1), match.end(1), f"{{ {statement} {jump}; }}"


def table_edits(code: str) -> Iterator[Edit]:
    """Flips one bit of each entry, going round the bits that the entry has."""
    for table in re.finditer(TABLE, code):
        for index, entry in enumerate(
            re.compile(NUMBER).finditer(code, *table.span(1))
        ):
            value = int(entry[0], 0)
            bit = index % max(value.bit_length(), 1)
            yield entry.start(), entry.end(), str(value ^ 1 << bit)


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Yields each change, as `line:column old -> new`, with the changed source."""
    code = re.sub(r"//.*|#.*", blank, source)
    logic = re.sub(TABLE, blank, code)
    edits = {*token_edits(logic), *loop_edits(logic), *statement_edits(logic)}
    for start, end, new in sorted(edits.union(table_edits(code))):
        line = source.count("\n", 0, start) + 1
        column = start - source.rfind("\n", 0, start)
        change = f"{line}:{column} `{source[start:end]}` -> `{new}`"
        yield " ".join(change.split()), f"{source[:start]} {new} {source[end:]}"
