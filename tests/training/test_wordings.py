"""The wordings of the shipped reader. This needs no PyTorch."""

import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from training import corpus, overlap, sketch, wordings  # noqa: E402


@pytest.fixture(scope="module")
def writer():
    writer = corpus.Writer(1, "train")
    writer.write()
    return writer


def test_the_c_side_has_the_same_keywords_and_tags():
    source = (ROOT / "src/reader/sketch.c").read_text()
    for name, expected in (("KEYWORD", sketch.KEYWORDS), ("TAG", sketch.TAGS)):
        listed = re.search(name + r"_NAMES\[\] = (.*?);", source, re.S)[1]
        assert re.findall(r'"(.*?)"', listed) == expected


def test_there_are_thousands_of_wordings_on_many_subjects(writer):
    assert len({wording.text for wording in writer.wordings.sentences}) >= 6000
    assert len(writer.subjects) >= 40


def test_every_wording_fills_and_points_only_at_its_own_words(writer):
    used = set()
    for wording in writer.wordings.sentences:
        words, steps = writer.fill(wording)
        assert all(step in sketch.KEYWORDS or step in words for step in steps), wording.text
        used.update(steps)
    assert used >= set(sketch.VERBS)


def test_a_seed_gives_the_same_sentences():
    first, again, other = (
        [str(writer.write()) for _ in range(200)]
        for writer in (corpus.Writer(seed, "train") for seed in (1, 1, 2))
    )
    assert first == again != other


def test_the_splits_share_no_wording(writer):
    held_out = {wording.text for wording in corpus.Writer(1, "validation").pool}
    assert held_out
    assert not held_out & {wording.text for wording in writer.pool}


def test_a_broken_wording_names_its_place(tmp_path, monkeypatch):
    (tmp_path / "mine.txt").write_text("world things 1\n= is X equals N\n")
    monkeypatch.setattr(wordings, "FOLDER", tmp_path)
    with pytest.raises(ValueError, match=r"mine.txt:2: 'equals' is no keyword"):
        wordings.Wordings()


def test_a_near_copy_is_found_whatever_its_names(tmp_path, monkeypatch):
    monkeypatch.setattr(overlap, "FILLINGS", 1)
    (tmp_path / "target.mzn").write_text(
        "enum Nurse = {Zed, Yan};\n"
        "%: Zed and Yan share a car seat for the baby, so one has to be home during every shift.\n"
        "%: The quick brown fox is not one to jump over Zed or any other lazy dog.\n"
    )
    fillings = overlap.Fillings()
    copied, fresh = map(fillings.near_copies, overlap.masked_sentences(tmp_path / "target.mzn"))
    assert copied
    assert not fresh
