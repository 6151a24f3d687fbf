"""Wordings, each written beside the sketch that it means. docs/training.md has the notation."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from training.sketch import KEYWORDS, SECTIONS, VERBS, Sketch, Word
from training.tagger import grammar

FOLDER = Path(__file__).parent / "wordings"
SLOT = re.compile(r"([A-Z]+)([a-z]*)(\d?)")
TOKEN = re.compile(r"<\w+>|%\w+|[\d.]+~|[A-Z]+[a-z]*\d?|[a-z]+|\d+|\\.|\S")
# As src/reader/link/spelling.c spells them out.
SPELLINGS = [
    (r"\b(can't|cannot|cant)\b", "can not"), (r"\b(won't|wont)\b", "will not"),
    (r"\bshan't\b", "shall not"), (r"n't\b", " not"), (r"'d\b", " would"), (r"'ll\b", " will"),
    (r"'re\b", " are"), (r"'m\b", " am"), (r"'ve\b", " have"), (r"['\"]", " "),
    (r"\bno[- ]?(one|body)\b", "no person"), (r"\b(every|any|some)(one|body)\b", r"\1 person"),
    (r"\b(no|every|any|some)thing\b", r"\1 thing"),
]  # fmt: skip


def tokenize(text: str) -> list[str]:
    for pattern, spelling in SPELLINGS:
        text = re.sub(pattern, spelling, text)
    return TOKEN.findall(text)


@dataclass
class Wording:
    text: str
    choice: grammar.Choice
    sketch: list[str] | None  # None stands for those of its slots, in order
    weight: float
    world: str = ""


@dataclass
class Phrase:
    wordings: list[Wording] = field(default_factory=list)
    default: list[str] = field(default_factory=list)  # its sketch where a wording leaves it out


def lines_of(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield number, line.strip()


def split_sketch(text: str) -> list[str]:
    for step in text.split():
        if step not in KEYWORDS and not SLOT.fullmatch(step) and step[0] != "%":
            raise ValueError(f"{step!r} is no keyword")
    return text.split()


def parse_wording(line: str, sketch: list[str] | None, weight: float, world: str) -> Wording:
    text, arrow, own = line.partition("=>")
    if heavier := re.match(r"([\d.]+)\* ", text):
        weight, text = weight * float(heavier[1]), text[heavier.end() :]
    choice = grammar.parse(iter(tokenize(text)))
    return Wording(text.strip(), choice, split_sketch(own) if arrow else sketch, weight, world)


class Wordings:
    """The sentences and phrases of every `.txt` file in `wordings/`."""

    def __init__(self) -> None:
        self.sentences: list[Wording] = []
        self.phrases: dict[str, Phrase] = {}
        for path in sorted(FOLDER.glob("*.txt")):
            self._read(path)

    def _read(self, path: Path) -> None:
        world, weight, sketch, into = "", 1.0, None, self.sentences
        for number, line in lines_of(path):
            try:
                if line.startswith("world "):
                    _, world, share = line.split()
                    weight = float(share)
                elif line.startswith("@"):
                    name, *default = line[1:].split()
                    phrase = self.phrases.setdefault(name, Phrase(default=default))
                    sketch, into = None, phrase.wordings
                elif line == "=" or line.startswith("= "):
                    sketch, into = split_sketch(line[1:]), self.sentences
                else:
                    share_of_line = weight if into is self.sentences else 1.0
                    into.append(parse_wording(line, sketch, share_of_line, world))
            except ValueError as error:
                raise ValueError(f"{path.name}:{number}: {error}") from error


def without_empty_sections(sketch: Sketch) -> Sketch:
    kept: Sketch = []
    for step, following in zip(sketch, [*sketch[1:], ":"], strict=False):
        if not (step in SECTIONS and (following in SECTIONS or following in VERBS)):
            kept.append(step)
    return kept


class Filler:
    """Fills the slots of wordings. A subclass says what the `%` slots are."""

    def __init__(self, wordings: Wordings, classes: grammar.Grammar, rng: random.Random) -> None:
        self.wordings = wordings
        self.classes = classes
        self.rng = rng

    def primitive(self, name: str) -> tuple[list[Word], Sketch]:
        raise NotImplementedError

    def phrase(self, name: str) -> tuple[list[Word], Sketch]:
        options = self.wordings.phrases[name].wordings
        return self.fill(self.rng.choices(options, [each.weight for each in options])[0])

    def fill(self, wording: Wording) -> tuple[list[Word], Sketch]:
        slots: list[tuple[str, Sketch]] = []
        words = self._expand(wording.choice, slots)
        if wording.sketch is None:
            return words, [step for _, part in slots for step in part]
        filled: dict[str, Sketch] = {}
        for name, part in slots:
            filled.setdefault(name, []).extend(part)
        sketch: Sketch = []
        for step in wording.sketch:
            if step in KEYWORDS:
                sketch.append(step)
            elif step in filled:
                sketch += filled[step]
            elif phrase := self.wordings.phrases.get(step.rstrip("0123456789")):
                sketch += phrase.default
        return words, sketch

    def _expand(self, choice: grammar.Choice, slots: list[tuple[str, Sketch]]) -> list[Word]:
        words: list[Word] = []
        for part in self.rng.choices(choice.options, choice.weights)[0]:
            if part.presence < 1 and self.rng.random() >= part.presence:
                continue
            if isinstance(part.body, grammar.Choice):
                words += self._expand(part.body, slots)
            else:
                words += self._expand_token(part.body, slots)
        return words

    def _expand_token(self, token: str, slots: list[tuple[str, Sketch]]) -> list[Word]:
        if slot := SLOT.fullmatch(token):
            words, sketch = self.phrase(slot[1] + slot[2])
            slots.append((slot[1] + slot[3], sketch))
        elif token[0] == "%" and len(token) > 1:
            words, sketch = self.primitive(token[1:])
            slots.append((token, sketch))
        elif token in self.classes.phrases:
            tagged = self.classes.expand(self.classes.phrases[token], self.rng)
            words = [Word(text) for text, _ in tagged]
        else:
            words = [Word(token.removeprefix("\\"))]
        return words
