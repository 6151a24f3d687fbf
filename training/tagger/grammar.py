"""A small notation for wordings whose words carry roles.

name: a | b c      a phrase; indented lines below it are further choices
= kind 3           the lines below are wordings of that kind; together they weigh 3
<name>             a phrase
(a | b)  [a]  {a}  a choice; a part present half the time; a part seldom present
3~ a               a choice that is three times as likely
a/role             gives the role to the words marked `/*` in a, or to all if none is marked
a+s                inflects the last word of a (+s, +ed, +ing, +er)
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

NO_ROLE = "none"
OPEN_ROLE = "*"
# These mark whole clauses, which are read again by themselves, so they hide the roles within.
CLAUSE_ROLES = ("first", "second", "shared")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
PRESENCE = {"(": 1.0, "[": 0.5, "{": 0.15}
TOKEN = re.compile(r"<\w+>|[\d.]+~|/[\w*]+|\+[a-z]+|[()\[\]{}|]|[^\s()\[\]{}|/+]+|\+")

Tagged = list[tuple[str, str]]


@dataclass
class Choice:
    options: list[list["Part"]] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)


@dataclass
class Part:
    body: str | Choice
    presence: float = 1.0
    ending: str = ""
    role: str = ""


@dataclass
class Wording:
    kind: str
    source: str
    text: str
    choice: Choice
    weight: float = 0.0


def parse(tokens: Iterator[str], closer: str = "") -> Choice:
    choice = Choice([[]], [1.0])
    for token in tokens:
        parts = choice.options[-1]
        if token == closer:
            return choice
        if token in CLOSERS.values():
            raise ValueError(f"unexpected {token}")
        if token == "|":
            choice.options.append([])
            choice.weights.append(1.0)
        elif token.endswith("~"):
            choice.weights[-1] = float(token[:-1])
        elif token in CLOSERS:
            parts.append(Part(parse(tokens, CLOSERS[token]), PRESENCE[token]))
        elif token.startswith("/"):
            parts[-1].role = token[1:]
        elif token.startswith("+") and token != "+":
            parts[-1].ending = token[1:]
        else:
            parts.append(Part(token))
    if closer:
        raise ValueError(f"missing {closer}")
    return choice


def inflect(word: str, ending: str) -> str:
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        if word == "have":
            return "has"
        return word + ("es" if re.search("(s|x|ch|sh|[dg]o)$", word) else "s")
    if re.fullmatch("[^aeiou]+[aeiou][bdgmnpt]", word):
        return word + word[-1] + ending
    return word.removesuffix("e") + ending


def give_role(words: Tagged, role: str) -> Tagged:
    if role in CLAUSE_ROLES:
        return [(word, role) for word, _ in words]
    marked = OPEN_ROLE if any(old == OPEN_ROLE for _, old in words) else NO_ROLE
    return [(word, role if old == marked else old) for word, old in words]


class Grammar:
    """The phrases and wordings of every `.txt` file in a folder."""

    def __init__(self, folder: Path) -> None:
        self.phrases: dict[str, Choice] = {}
        self.wordings: list[Wording] = []
        for path in sorted(folder.glob("*.txt")):
            text = re.sub(r"(?m)^#.*\n", "", path.read_text(encoding="utf-8"))
            for block in re.split(r"\n(?=\S)", text.strip()):
                try:
                    self._add(path.stem, [line.strip() for line in block.strip().splitlines()])
                except ValueError as error:
                    raise ValueError(f"{path.name}, in {block[:40]!r}: {error}") from error

    def _add(self, source: str, lines: list[str]) -> None:
        if lines[0].startswith("="):
            _, kind, weight = lines[0].split()
            for line in lines[1:]:
                choice = parse(iter(TOKEN.findall(line)))
                share = float(weight) / len(lines[1:]) * choice.weights[0]
                self.wordings.append(Wording(kind, source, line, choice, share))
        else:
            name, _, rest = lines[0].partition(":")
            text = " | ".join(line for line in [rest.strip(), *lines[1:]] if line)
            self.phrases[f"<{name}>"] = parse(iter(TOKEN.findall(text)))

    def expand(self, choice: Choice, rng: random.Random) -> Tagged:
        words: Tagged = []
        for part in rng.choices(choice.options, choice.weights)[0]:
            if rng.random() < part.presence:
                words += self._expand_part(part, rng)
        return words

    def _expand_part(self, part: Part, rng: random.Random) -> Tagged:
        if isinstance(part.body, Choice):
            words = self.expand(part.body, rng)
        elif re.fullmatch(r"<\w+>", part.body):
            words = self.expand(self.phrases[part.body], rng)
        else:
            words = [(part.body, NO_ROLE)]
        if part.ending and words:
            words[-1] = (inflect(words[-1][0], part.ending), words[-1][1])
        return give_role(words, part.role) if part.role else words
