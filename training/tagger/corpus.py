"""Labelled sentences for the two heads, drawn from the wordings in `wordings/`.

The sentences are as the name linker (src/reader/link) leaves them: in lower case, with
contractions spelled out and with a placeholder for each name and number.
"""

import random
from dataclasses import dataclass
from pathlib import Path

from training.tagger.grammar import NO_ROLE, Choice, Grammar, Tagged, Wording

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

LONGEST_SENTENCE = 38
LEAD_IN_RATE = 0.13
TAIL_RATE = 0.13
EXCUSE_RATE = 0.05
DENIAL_RATE = 0.05
NOISE_RATE = 0.04
SKIPPED_WHEN_TERSE = frozenset(["the", "a", "is", "are", "be", ",", "must", "should"])
TERSE_RATE = 0.06
VERB_STARTS = frozenset(["can", "must", "should", "will", "is", "has", "does", "needs", "never"])
TYPO_RATE = 0.006
UNKNOWN_NAME_RATE = 0.035
UNKNOWN_NAMES = {"alice": "unknown_name", "tennis": "unknown_label", "monday": "unknown_time"}


@dataclass(frozen=True)
class Sample:
    words: list[str]
    kind: str
    roles: list[str]


def split_of(wording: Wording) -> str:
    """Wordings, not sentences, are held out."""
    return "validation" if wording.source == "validation" else "train"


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
        named = kind in SIMPLE_KINDS and len(words) > 2 and words[0][0] == "alice"
        if named and words[1][0] in VERB_STARTS and self.rng.random() < EXCUSE_RATE:
            return words[:1] + self.phrase("excuse") + words[1:]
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
                rough.append((self.mistype(word), role))
        return rough

    def mistype(self, word: str) -> str:
        if len(word) < 5 or word in PLACEHOLDERS or self.rng.random() >= TYPO_RATE:
            return word
        at = self.rng.randrange(1, len(word) - 1)
        return word[:at] + word[at + 1] + self.rng.choice(["", word[at]]) + word[at + 2 :]

    def misname(self, words: Tagged) -> Tagged:
        """Puts a name that the linker would not know in place of one that it would."""
        places = [at for at, (word, _) in enumerate(words) if word in UNKNOWN_NAMES]
        if not places or self.rng.random() >= UNKNOWN_NAME_RATE:
            return words
        at = self.rng.choice(places)
        word, role = words[at]
        return [*words[:at], (self.phrase(UNKNOWN_NAMES[word])[0][0], role), *words[at + 1 :]]

    def write(self) -> Sample:
        wording = self.rng.choices(self.wordings, [w.weight for w in self.wordings])[0]
        while True:
            words = self.grammar.expand(wording.choice, self.rng)
            words = self.misname(self.roughen(self.surround(words, wording.kind)))
            if 0 < len(words) <= LONGEST_SENTENCE:
                break
        if wording.kind == "chatter":
            words = [(word, NO_ROLE) for word, _ in words]
        return Sample([word for word, _ in words], wording.kind, [role for _, role in words])


def generate(count: int, seed: int, split: str) -> list[Sample]:
    """`count` sentences from the wordings of the split "train" or "validation"."""
    writer = Writer(seed, split)
    return [writer.write() for _ in range(count)]
