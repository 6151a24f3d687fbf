"""Finds the sentences of target files that are near-copies of a training wording.

Names and numbers are masked on both sides. A near-copy has at least SHORTEST words, and differs
from some filling of a wording in at most a fifth of them. Shorter sentences, such as "Ben can't do
nights", have too few ways to be said for a match to mean anything.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from training.corpus import TAG_OF_TEXT, Writer
from training.wordings import tokenize

SHORTEST = 7
SIMILARITY = 0.8
FILLINGS = 12
COMPARED = 40  # the fillings that share most word pairs with the sentence
MASK = "#"
MASKED_TAGS = {"who", "thing", "group", "day", "label", "labels", "number", "ordinal", "clock"}
ALWAYS_MASKED = re.compile(
    r"\d+|(mon|tues|wednes|thurs|fri|satur|sun)days?|three|four|five|six|seven|eight|nine|ten"
)


def edit_distance(a: Sequence[str], b: Sequence[str]) -> int:
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        above, row = row, [i]
        for j, y in enumerate(b, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (x != y)))
    return row[-1]


def masked_sentences(path: Path) -> list[list[str]]:
    text = path.read_text(encoding="utf-8")
    declared = re.findall(
        r"^(?:enum \w+ *= *\{([^}]*)|set of [A-Z]\w*: (\w+)|var .*: (.*);)", text, re.M
    )
    names = set(tokenize(" ".join(map("".join, declared)).lower())) - {",", "off"}
    return [
        [
            MASK
            if {word, word.removesuffix("s")} & names
            or word in TAG_OF_TEXT
            or ALWAYS_MASKED.fullmatch(word)
            else word
            for word in tokenize(sentence.lower())
            if word.isalnum()
        ]
        for sentence in re.findall(r"^%[:~] *(.*)", text, re.M)
    ]


class Fillings:
    """Some fillings of every wording, indexed by their pairs of words."""

    def __init__(self) -> None:
        writer = Writer(1, "train")
        writer.write()
        self.fillings: list[tuple[str, list[str]]] = []
        self.index: dict[tuple[str, str], list[int]] = defaultdict(list)
        for wording in writer.wordings.sentences:
            for _ in range(FILLINGS):
                words = [
                    MASK if word.tag in MASKED_TAGS or word.text in TAG_OF_TEXT else word.text
                    for word in writer.fill(wording)[0]
                    if word.text.isalnum()
                ]
                for pair in set(pairwise(words)):
                    self.index[pair].append(len(self.fillings))
                self.fillings.append((wording.text, words))

    def near_copies(self, sentence: list[str]) -> set[str]:
        shared = Counter(at for pair in set(pairwise(sentence)) for at in self.index[pair])
        nearest = (self.fillings[at] for at, _ in shared.most_common(COMPARED))
        return {
            text
            for text, words in nearest
            if len(sentence) >= SHORTEST
            and edit_distance(sentence, words) <= (1 - SIMILARITY) * max(len(sentence), len(words))
        }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.overlap", description=__doc__)
    parser.add_argument("targets", nargs="+", type=Path, help="files with `%%:` sentences")
    parser.add_argument("--list", action="store_true", help="print the wordings that match")
    arguments = parser.parse_args()
    fillings = Fillings()
    sentences = [each for path in arguments.targets for each in masked_sentences(path)]
    matches = [found for sentence in sentences if (found := fillings.near_copies(sentence))]
    if arguments.list:
        print(*sorted(set().union(*matches)), sep="\n")
    print(f"{len(matches)} of {len(sentences)} sentences are near-copies of a wording")


if __name__ == "__main__":
    main()
