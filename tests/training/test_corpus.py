"""The sentence generator of the two heads. It needs no PyTorch."""

import random
import sys
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from training.tagger import corpus  # noqa: E402
from training.tagger.grammar import Grammar  # noqa: E402


@pytest.fixture(scope="module")
def samples():
    return corpus.generate(6000, 1, "train")


def test_a_seed_gives_the_same_sentences(samples):
    assert corpus.generate(50, 1, "train") == samples[:50]
    assert corpus.generate(50, 2, "train") != samples[:50]


def test_every_label_is_used_and_suits_its_kind(samples):
    assert {sample.kind for sample in samples} == set(corpus.KINDS)
    assert {role for sample in samples for role in sample.roles} == set(corpus.ROLES)
    for sample in samples:
        assert len(sample.words) == len(sample.roles)
        has_clauses = {"first", "second"} <= set(sample.roles)
        assert has_clauses == (sample.kind in corpus.COMPOUND_KINDS), sample


def test_the_splits_share_no_wording():
    train, validation = (corpus.Writer(1, split).wordings for split in ("train", "validation"))
    assert validation
    assert not {wording.text for wording in train} & {wording.text for wording in validation}


def paper_relation(kind, tagged):
    """Which of LLMAcq's 13 relations a sentence states, if any."""
    roles = [role for _, role in tagged]
    denied = (roles.count("not") + ("differ" in roles)) % 2
    bounds = set(roles) & {"below", "above", "at_most", "at_least", "less", "more"}
    constant = any(word == "7" and role == "object" for word, role in tagged)
    if kind == "compare" and len(bounds) == 1 and not constant:
        strict = bounds <= {"below", "above", "less", "more"}
        lower = bounds <= {"below", "less", "at_most"}
        return ("<" if lower != denied else ">") + ("" if strict != denied else "=")
    if kind == "same" and roles.count("subject") > 2:
        return "alldifferent" if denied else None
    names = {"same": "", "match": "value" if constant else "", "sum": "sum", "distance": "distance"}
    return names[kind] + ("!=" if denied else "=") if kind in names and not bounds else None


def test_each_relation_of_the_paper_has_a_hundred_wordings():
    """Counted before lead-ins and noise, and only from the paper's own file."""
    grammar, rng = Grammar(ROOT / "training" / "tagger" / "wordings"), random.Random(1)
    found = defaultdict(set)
    for wording in grammar.wordings:
        for _ in range(40 if wording.source == "paper" else 0):
            tagged = grammar.expand(wording.choice, rng)
            skeleton = " ".join(word for word, role in tagged if role not in ("subject", "object"))
            found[paper_relation(wording.kind, tagged)].add(skeleton)
    del found[None]
    assert len(found) == 13
    assert min(map(len, found.values())) >= 100


def test_a_broken_wording_names_its_file(tmp_path):
    (tmp_path / "mine.txt").write_text("= match 1\n    alice (is | was 7\n")
    with pytest.raises(ValueError, match=r"mine.txt.*missing \)"):
        Grammar(tmp_path)
