"""What the network reads and writes. src/reader/sketch.h and link/word.h have the same lists.

It reads words, each with a tag from the name linker. It writes a sketch: keywords, and pointers
to words. docs/reader.md explains both.
"""

from dataclasses import dataclass

WORLDS = ["timetable", "things", "grid"]
TAGS = [
    "none", "who", "thing", "group", "day", "label", "labels", "number", "ordinal", "clock",
    "who_noun", "day_noun", "slot_noun", "what_noun", "fact_noun", "capital", *WORLDS,
]  # fmt: skip

END = "."
VERBS = [
    "none", "some", "only", "count", "even", "run", "block", "gap", "after", "never", "ending",
    "preceded", "apart", "together", "meet", "different", "same", "is", "later", "earlier",
    "distance", "spacing", "between", "sum", "product", "average", "difference", "greatest",
    "least", "rising", "falling", "pairing", "multiple", "ahead", "behind", "and", "or", "xor",
    "iff", "if", "false", "likewise", "group", "fact", "alias",
]  # fmt: skip
OPENERS = ["wish", "wish_low", "wish_high", "skip"]
SECTIONS = [
    ":", "each", "in", "of", "along", "by", "for", "eq", "bare", "ne", "lt", "gt", "min", "max",
    "plus", "minus", "times",
]  # fmt: skip
MODIFIERS = ["not", "from", "to", "under", "over", "any", "window", "blocks"]
NOUNS = [
    "who", "what", "day", "week", "weekend", "weekday", "month", "slot", "time", "half", "hours",
    "row", "column", "box", "diagonal", "corner", "neighbour", "partner", "off", "work", "first",
    "last", "middle", "ends", "others", "odd", "evens", "step", "seen", "that", "0", "1", "2",
    "3", "7", "14",
]  # fmt: skip
KEYWORDS = [END, *OPENERS, *VERBS, *SECTIONS, *MODIFIERS, *NOUNS]


@dataclass(eq=False)
class Word:
    """Compared by identity, so that a pointer survives edits to the sentence around it."""

    text: str
    tag: str = "none"


Sketch = list[str | Word]


@dataclass
class Sample:
    world: str
    words: list[Word]
    sketch: Sketch

    def __str__(self) -> str:
        steps = [
            step if isinstance(step, str) else f"{step.text}@{self.words.index(step)}"
            for step in self.sketch
        ]
        return f"{' '.join(word.text for word in self.words)}  =>  {' '.join(steps)}"
