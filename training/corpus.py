"""Sentences with their sketches, as the name linker (src/reader/link) would leave them."""

import itertools
import random
import zlib
from dataclasses import dataclass

from training.convert import convert
from training.sketch import OPENERS, Sample, Sketch, Word
from training.tagger import corpus as tagger_corpus
from training.tagger.grammar import inflect
from training.wordings import FOLDER, Filler, Wording, Wordings, lines_of, tokenize
from training.wordings import without_empty_sections as tidy

LONGEST_SENTENCE = 56
LONGEST_SKETCH = 46
VALIDATION_SHARE = 50  # one wording in this many is held out
CONVERTED_RATE = 0.18
JOINED_RATE = 0.045
WISH_RATE = 0.06
SKIP_RATE = 0.015
LEAD_IN_RATE = 0.14
TAIL_RATE = 0.14
SWAP_RATE = 0.3
IDLE_RATE = 0.012
TYPO_RATE = 0.008
TERSE_RATE = 0.07
UNKNOWN_RATE = 0.025
LINKED_RATE = 0.75
STRAY_TAG_RATE = 0.004
SKIPPED_WHEN_TERSE = frozenset(["the", "is", "are", "be", ",", "to", "s"])
DEFINITIONS = ("likewise", "group", "fact", "alias")

# Each slot's text and tag.
PLACEHOLDERS = {
    "who": ("alice", "who"), "thing": ("alice", "thing"), "group": ("senior", "group"),
    "groups": ("seniors", "group"), "day": ("monday", "day"), "days": ("mondays", "day"),
    "label": ("tennis", "label"), "labels": ("tennis", "labels"), "n": ("7", "number"),
    "one": ("one", "number"), "two": ("two", "number"), "once": ("once", "number"),
    "twice": ("twice", "number"), "nth": ("third", "ordinal"), "first": ("first", "ordinal"),
    "last": ("last", "ordinal"), "middle": ("middle", "ordinal"), "clock": ("noon", "clock"),
}  # fmt: skip
TAG_OF_TEXT = {text: tag for text, tag in PLACEHOLDERS.values() if tag in ("number", "ordinal")}
UNKNOWN_PHRASES = {"who": "Uwho", "thing": "Uwho", "group": "Ugroup", "label": "Ulabel"}
# The keyword that stands for a noun which the linker does not know, and its tag when it does.
NOUNS = {
    "person": ("who", "who_noun"), "duty": ("what", "what_noun"), "place": ("what", "what_noun"),
    "period": ("slot", "slot_noun"), "other": ("who", "who_noun"),
}  # fmt: skip


@dataclass
class Subject:
    name: str
    words: dict[str, list[str]]  # for each of NOUNS and "verb"


def read_subjects() -> list[Subject]:
    subjects = []
    for _, line in lines_of(FOLDER / "subjects.tsv"):
        name, *columns = line.split(";")
        kinds = ["person", "duty", "place", "period", "other", "verb"]
        words = {kind: column.split() for kind, column in zip(kinds, columns, strict=True)}
        subjects.append(Subject(name, words))
    return subjects


def read_swaps() -> dict[str, list[tuple[list[str], list[list[str]]]]]:
    """By first word: a run of words, and those that may replace it. Longer runs come first."""
    swaps: dict[str, list[tuple[list[str], list[list[str]]]]] = {}
    for _, line in lines_of(FOLDER / "swaps.tsv"):
        old, _, new = line.partition(">")
        olds = [tokenize(each) for each in old.split("|")]
        news = olds + [tokenize(each) for each in new.split("|") if each.strip()]
        for run in olds:
            swaps.setdefault(run[0], []).append((run, news))
    return {word: sorted(runs, key=lambda run: -len(run[0])) for word, runs in swaps.items()}


def split_of(wording: Wording) -> str:
    """Wordings, not sentences, are held out."""
    held_out = zlib.crc32(wording.text.encode()) % VALIDATION_SHARE == 0 and wording.weight < 2
    return "validation" if held_out else "train"


class Writer(Filler):
    """Writes sentences with the wordings of one split."""

    def __init__(self, seed: int, split: str) -> None:
        self.tagger = tagger_corpus.Writer(seed, split)
        super().__init__(Wordings(), self.tagger.grammar, random.Random(f"{split} {seed}"))
        self.subjects, self.swaps = read_subjects(), read_swaps()
        self.pool = [each for each in self.wordings.sentences if split_of(each) == split]
        self.totals = list(itertools.accumulate(each.weight for each in self.pool))
        self.subject = self.subjects[0]
        self.linked: dict[str, bool] = {}
        self.nouns: dict[str, Word] = {}

    def primitive(self, name: str) -> tuple[list[Word], Sketch]:
        if name in PLACEHOLDERS:
            word = Word(*PLACEHOLDERS[name])
            return [word], [word]
        kind, _, ending = name.partition("_")
        if kind in ("capital", "point", "fact"):  # a word of the phrase that is named after it
            words, _ = self.phrase(ending)
            words[0].tag = {"capital": "capital", "point": "none", "fact": "fact_noun"}[kind]
            return words, [words[0]]
        text = self.rng.choice(self.subject.words[kind])
        word = Word(inflect(text, ending) if ending else text)
        if kind not in NOUNS:
            return [word], []
        keyword, tag = NOUNS[kind]
        if not self.linked[kind]:
            return [word], [keyword]
        shift_is_axis = kind == "duty" and self.linked["axis"]
        word.tag = "slot_noun" if shift_is_axis else tag
        if kind != "other":
            self.nouns.setdefault(keyword, word)
        return [word], [word]

    def rule(self, world: str | None = None) -> Sample:
        wording = self.rng.choices(self.pool, cum_weights=self.totals)[0]
        while world and (wording.world != world or not wording.sketch):
            wording = self.rng.choices(self.pool, cum_weights=self.totals)[0]
        self.nouns = {}
        words, sketch = self.fill(wording)
        sketch = [self.nouns.get(step, step) if isinstance(step, str) else step for step in sketch]
        return Sample(wording.world, words, tidy(sketch))

    def converted(self) -> Sample:
        while not (sample := convert(self.tagger.write())):
            pass
        return sample

    def join(self, sample: Sample) -> None:
        other = self.rule(sample.world)
        if is_plain(other) and len(sample.words) + len(other.words) < LONGEST_SENTENCE // 2:
            sample.words += self.phrase("Zand")[0] + other.words
            sample.sketch = ["and", *sample.sketch, *other.sketch]

    def surround(self, sample: Sample) -> None:
        """Adds what people say around a rule."""
        chance = self.rng.random
        if is_plain(sample) and chance() < JOINED_RATE:
            self.join(sample)
        if is_plain(sample) and chance() < WISH_RATE:
            before = chance() < 1 / 2
            words, opener = self.phrase("Zwishing" if before else "Zwished")
            sample.words = words + sample.words if before else sample.words + words
            sample.sketch = opener + sample.sketch
        elif is_plain(sample) and chance() < SKIP_RATE:
            words, _ = self.phrase("Zunsayable")
            sample.words += words
            sample.sketch = ["skip", words[0], *sample.sketch]
        if chance() < LEAD_IN_RATE:
            sample.words = self.phrase("Zlead")[0] + sample.words
        if chance() < TAIL_RATE:
            sample.words += self.phrase("Ztail")[0]

    def swap(self, sample: Sample) -> None:
        words, at = sample.words, 0
        while at < len(words):
            length = 1
            for run, others in self.swaps.get(words[at].text, []):
                found = words[at : at + len(run)]
                if [word.text for word in found if word not in sample.sketch] == run:
                    length = len(run)
                    if self.rng.random() < SWAP_RATE and found[0].tag == "none":
                        other = self.rng.choice(others)
                        words[at : at + length] = map(Word, other)
                        length = len(other)
                    break
            at += length

    def roughen(self, sample: Sample) -> None:
        """Drops, inserts and mistypes words, so that unfamiliar ones do not throw the reader."""
        terse = self.rng.random() < TERSE_RATE
        rough: list[Word] = []
        for word in sample.words:
            if self.rng.random() < IDLE_RATE:
                rough += self.phrase("Zidle")[0]
            plain = word.tag == "none"
            if plain and len(word.text) > 4 and self.rng.random() < TYPO_RATE:
                at = self.rng.randrange(1, len(word.text) - 1)
                moved = self.rng.choice(["", word.text[at]])
                word.text = word.text[:at] + word.text[at + 1] + moved + word.text[at + 2 :]
            if not (terse and word.text in SKIPPED_WHEN_TERSE and word not in sample.sketch):
                rough.append(word)
        sample.words = rough

    def misname(self, sample: Sample) -> None:
        """Puts a name that the linker would not know in place of one that it would."""
        names = [word for word in sample.words if word.tag in UNKNOWN_PHRASES]
        if names and self.rng.random() < UNKNOWN_RATE:
            word = self.rng.choice(names)
            unknown = self.phrase(UNKNOWN_PHRASES[word.tag])[0][0]
            word.text, word.tag = unknown.text, unknown.tag

    def tag(self, sample: Sample) -> None:
        for word in sample.words:
            if word.tag != "none":
                continue
            if word.text.isdigit():
                word.text = "7"
            if word.text in TAG_OF_TEXT:
                word.tag = TAG_OF_TEXT[word.text]
            elif word.text in ("day", "days", "round", "rounds") and sample.world == "timetable":
                word.tag = "day_noun" if self.linked["day"] else "none"
            elif word.text.removesuffix("s") in ("shift", "hour", "row", "column", "table", "seat"):
                word.tag = self.rng.choice(["none", "what_noun", "slot_noun"])
            elif word.text.isalpha() and self.rng.random() < STRAY_TAG_RATE:
                word.tag = self.rng.choice(["what_noun", "who_noun", "fact_noun", "capital"])

    def write(self) -> Sample:
        while True:
            self.subject = self.rng.choice(self.subjects)
            self.linked = {kind: self.rng.random() < LINKED_RATE for kind in [*NOUNS, "day"]}
            self.linked["axis"] = self.rng.random() < 1 / 2
            sample = self.converted() if self.rng.random() < CONVERTED_RATE else self.rule()
            self.surround(sample)
            self.swap(sample)
            self.roughen(sample)
            self.misname(sample)
            self.tag(sample)
            if 0 < len(sample.words) <= LONGEST_SENTENCE and len(sample.sketch) <= LONGEST_SKETCH:
                return sample


def is_plain(sample: Sample) -> bool:
    """Whether it is a rule, to which a wish or another rule may be added."""
    return bool(sample.sketch) and sample.sketch[0] not in (*OPENERS, *DEFINITIONS)
