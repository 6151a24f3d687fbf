"""Training on a tiny BERT with random weights. Skipped without training/requirements.txt."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    letters = "abcdefghijklmnopqrstuvwxyz0123456789"
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *(f"[unused{i}]" for i in range(30))]
    tokens += [*letters, *(f"##{letter}" for letter in letters)]
    (folder / "vocab.txt").write_text("\n".join(tokens) + "\n")
    torch.manual_seed(1)
    config = transformers.BertConfig(
        vocab_size=len(tokens),
        hidden_size=16,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        initializer_range=0.5,
    )
    transformers.BertModel(config).save_pretrained(folder)
    return folder


def train(module, folder, *options):
    command = [sys.executable, "-m", module, "--sentences", "64", "--validation", "8"]
    command += ["--output", folder, *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_network_computes_what_hugging_faces_bert_does(base):
    from training import checkpoint
    from training.network import Batch

    network = checkpoint.load_pretrained(base, ["a", "b"], ["x", "y"])
    bert = transformers.BertModel.from_pretrained(base).eval()
    sentences = [["ben", "is", "off"], ["no", "nights", "in", "week", "3"]]
    kinds, _ = network(Batch(sentences, network.vocabulary))
    for words, actual in zip(sentences, kinds, strict=True):
        ids = torch.tensor([network.vocabulary.encode(words)[0]])
        expected = network.kind_head(bert(ids).last_hidden_state[0, 0])
        assert torch.allclose(actual, expected, atol=1e-5)


@pytest.mark.parametrize("module", ["training", "training.tagger"])
def test_a_seed_repeats_and_a_run_resumes(module, base, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    for folder in (first, second):
        assert train(module, folder, "--base", base).returncode == 0
    weights = (first / "model.safetensors").read_bytes()
    assert weights == (second / "model.safetensors").read_bytes()
    if module == "training.tagger":
        assert (first / "curves.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads((first / "cases.json").read_text())

    assert train(module, second, "--resume", first, "--seed", "2").returncode == 0
    assert weights != (second / "model.safetensors").read_bytes()


def test_a_missing_folder_is_named(tmp_path):
    result = train("training", tmp_path / "out", "--resume", tmp_path / "nowhere")
    assert result.returncode == 1
    assert "nowhere" in result.stderr
    assert "Traceback" not in result.stderr
