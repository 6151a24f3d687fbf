"""Sketches for the tagger's sentences about single values, so that its wordings serve twice."""

from itertools import groupby

from training.sketch import Sample, Sketch, Word
from training.tagger import corpus

TAGS = {"alice": "thing", "monday": "day", "tennis": "label", "7": "number", "third": "ordinal"}
POINTED = {*TAGS, "one", "two", "first", "last", "middle", "once", "twice"}
BOUNDS = {"less": "lt", "more": "gt", "at_least": "min", "at_most": "max", "exactly": "eq"}
DIRECTIONS = {"below": "lt", "above": "gt"}
OPPOSITES = {"eq": "ne", "lt": "min", "gt": "max", "min": "lt", "max": "gt"}
PLAIN_ROLES = {"none", "subject", "object", "unit", "amount", "gap", "not", "differ", "or"}
# The roles do not tell these apart from a plain sum, or from a rule.
UNTOLD = {
    "minus", "product", "average", "mean", "times", "multiplied", "-", "*", "prefer", "prefers",
    "rather", "possible", "ideally", "too", "other", "others", "rest", "else", "or",
}  # fmt: skip


class Frame:
    def __init__(self, sample: corpus.Sample) -> None:
        self.words = [Word(text, TAGS.get(text, "none")) for text in sample.words]
        self.roles = sample.roles
        self.runs = [role for role, _ in groupby(sample.roles)]
        self.denied = (self.runs.count("not") + self.runs.count("differ")) % 2 == 1
        self.subjects, self.objects = self.having("subject"), self.having("object")
        self.bounds = [BOUNDS[role] for role in self.runs if role in BOUNDS]
        self.directions = [DIRECTIONS[role] for role in self.runs if role in DIRECTIONS]

    def having(self, *roles: str) -> list[Word]:
        return [word for word, role in zip(self.words, self.roles, strict=True) if role in roles]

    def relation(self, name: str) -> str:
        return OPPOSITES[name] if self.denied else name

    def amount(self) -> Sketch:
        numbers = [word for word in self.having("amount", "gap") if word.text in POINTED]
        return [self.relation((self.bounds or ["eq"])[0]), numbers[0] if numbers else "step"]

    def is_plain(self, kind: str) -> bool:
        named = self.subjects + self.objects
        untold = UNTOLD - {{"pairing": "other", "compare": "or"}.get(kind)}
        return (
            set(self.roles) <= PLAIN_ROLES | BOUNDS.keys() | DIRECTIONS.keys()
            and all(word.text in POINTED for word in named)
            and any(word.text == "alice" for word in named)
            and len(self.bounds) <= 1
            and len(self.directions) <= 1
            and not any(word.text in untold for word in self.having("none", "unit"))
        )


def sketch_of(kind: str, frame: Frame) -> Sketch | None:
    left, right = frame.subjects, frame.objects
    single = len(left) == len(right) == 1
    ways = [way for way in frame.directions + frame.bounds if way != "eq"]
    either = "or" in frame.roles
    sketch: Sketch | None = None
    if kind == "match" and left and right and not ways:
        if frame.denied or single or (either and len(left) == 1):
            sketch = ["is", *left, frame.relation("eq"), *right]
    elif kind == "pairing" and len(left) == len(right) == 2:
        sketch = ["pairing", *left, ":", *right]
    elif either:
        return None
    elif kind == "same" and len(left) > 1 and not right and not ways:
        sketch = ["different" if frame.denied else "same", *left]
    elif kind == "compare" and left and right and len(ways) == 1:
        sketch = ["is", *left, frame.relation(ways[0]), *right]
    elif kind == "offset" and single and frame.directions and not (frame.denied and frame.bounds):
        verb = "later" if frame.directions == ["gt"] else "earlier"
        sketch = [verb, *left, ":", *right, *frame.amount()]
    elif kind == "distance" and (single or (len(left) == 2 and not right)) and not frame.directions:
        verb = "spacing" if "gap" in frame.roles else "distance"
        if verb == "distance" or frame.amount()[1] != "step":
            sketch = [verb, left[0], ":", (left + right)[1], *frame.amount()]
    elif kind == "sum" and len(left) > 1 and len(right) == 1 and len(ways) <= 1:
        sketch = ["sum", *left, frame.relation((ways or ["eq"])[0]), *right]
    return sketch


def convert(sample: corpus.Sample) -> Sample | None:
    """None where the kind and roles leave the meaning open."""
    frame = Frame(sample)
    if sample.kind == "chatter":
        return Sample("things", frame.words, [])
    sketch = sketch_of(sample.kind, frame) if frame.is_plain(sample.kind) else None
    return Sample("things", frame.words, sketch) if sketch else None
