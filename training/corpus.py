"""Labelled sentences for the reader, drawn from the wordings in `wordings/`.

The sentences are as the name linker (src/words/names.c) leaves them: in lower case, with
contractions spelled out and with a placeholder for each name and number.
"""

import random
import zlib
from dataclasses import dataclass
from pathlib import Path

from training.grammar import NO_ROLE, Choice, Grammar, Tagged, Wording

SIMPLE_KINDS = [
    "match", "same", "compare", "offset", "distance", "sum", "multiple", "divisible", "chain",
    "pairing", "count", "run", "follow", "precede",
]  # fmt: skip
COMPOUND_KINDS = ["if", "unless", "iff", "or", "xor", "and"]
KINDS = ["chatter", *SIMPLE_KINDS, *COMPOUND_KINDS]
ROLES = [
    NO_ROLE, "subject", "object", "scope", "only", "except", "each", "unit", "amount", "span",
    "gap", "not", "differ", "less", "more", "at_least", "at_most", "exactly", "below", "above",
    "or", "range", "both", "among", "excess", "lack", "first", "second", "shared",
]  # fmt: skip
# Everyday words, so that the base model already knows what sort of thing each stands for.
PLACEHOLDERS = ["alice", "monday", "tennis", "off", "7", "third"]

HELD_OUT_ONE_IN = 12
LONGEST_SENTENCE = 34
LEAD_IN_RATE = 0.16
TAIL_RATE = 0.12
DENIAL_RATE = 0.05
NOISE_RATE = 0.04
SKIPPED_WHEN_TERSE = frozenset(["the", "a", "is", "are", "be", ",", "must", "should"])
TERSE_RATE = 0.06


@dataclass(frozen=True)
class Sample:
    words: list[str]
    kind: str
    roles: list[str]


def split_of(wording: Wording) -> str:
    """Wordings, not sentences, are held out. A wording given a weight of its own is never."""
    if wording.choice.weights[0] != 1.0 or zlib.crc32(wording.text.encode()) % HELD_OUT_ONE_IN:
        return "train"
    return "validation"


class Writer:
    """Writes sentences with the wordings of one split."""

    def __init__(self, seed: int, split: str) -> None:
        self.rng = random.Random(f"{split} {seed}")
        self.grammar = Grammar(Path(__file__).parent / "wordings")
        self.wordings = [w for w in self.grammar.wordings if split_of(w) == split]
        if not self.wordings:
            raise ValueError(f"no split is called {split!r}")
        simple = [w for w in self.wordings if w.kind in SIMPLE_KINDS]
        self.grammar.phrases["<rule>"] = Choice(
            [w.choice.options[0] for w in simple], [w.weight for w in simple]
        )

    def phrase(self, name: str) -> Tagged:
        return self.grammar.expand(self.grammar.phrases[f"<{name}>"], self.rng)

    def surround(self, words: Tagged, kind: str) -> Tagged:
        """Adds what people say around a rule."""
        deniable = kind in SIMPLE_KINDS and words[0][0] in ("alice", "the")
        if deniable and all(role != "not" for _, role in words) and self.rng.random() < DENIAL_RATE:
            return self.phrase("denial") + words
        if self.rng.random() < LEAD_IN_RATE:
            words = self.phrase("lead_in") + words
        if self.rng.random() < TAIL_RATE:
            words = words + self.phrase("tail")
        return words

    def roughen(self, words: Tagged) -> Tagged:
        """Drops and inserts idle words, so that unfamiliar ones do not throw the reader."""
        terse = self.rng.random() < TERSE_RATE
        rough: Tagged = []
        for word, role in words:
            if role == NO_ROLE and self.rng.random() < NOISE_RATE:
                rough += self.phrase("idle_word")
            if not (terse and role == NO_ROLE and word in SKIPPED_WHEN_TERSE):
                rough.append((word, role))
        return rough

    def write(self) -> Sample:
        wording = self.rng.choices(self.wordings, [w.weight for w in self.wordings])[0]
        while True:
            words = self.grammar.expand(wording.choice, self.rng)
            words = self.roughen(self.surround(words, wording.kind))
            if 0 < len(words) <= LONGEST_SENTENCE:
                break
        if wording.kind == "chatter":
            words = [(word, NO_ROLE) for word, _ in words]
        return Sample([word for word, _ in words], wording.kind, [role for _, role in words])


def generate(count: int, seed: int, split: str) -> list[Sample]:
    """`count` sentences from the wordings of the split "train" or "validation"."""
    writer = Writer(seed, split)
    return [writer.write() for _ in range(count)]
