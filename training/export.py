"""A reader folder, as src/reader/network/weights.c loads it.

config.json        sizes and label names
vocab.txt          one token a line
model.safetensors  each matrix as int8 with a float32 `.scale` for each row; vectors as float32
cases.json         PyTorch's outputs with exactly those weights, for the C tests
"""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from safetensors.torch import save as serialize
from torch import Tensor

from training.network import Batch, Bert, Config, Network
from training.vocabulary import Vocabulary

INT8_MAX = 127
SCALE_SUFFIX = ".scale"
CASE_DECIMALS = 5
# Stored beside the corpus's sentences, to cover the corners of the tokenizer.
AWKWARD_SENTENCES = [
    ["José", "DOESN'T", "work", "Zoë\u2019s", "night-shifts", "(ever)!"],
    ["unsubstantiatedly", "€12.50", "3x3", "x_76", "a≤b", "Straße", "İpek", "数独", "한글"],
    ["🙂", "soft\u00adhyphen", "no\u00a0break", "\u200b", "z" * 101],
]


def quantize(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    stored = dict(weights)
    for name, tensor in weights.items():
        if tensor.dim() == 2:
            scale = tensor.abs().amax(1).clamp(min=torch.finfo().eps) / INT8_MAX
            stored[name] = (tensor / scale[:, None]).round().to(torch.int8)
            stored[name + SCALE_SUFFIX] = scale
    return stored


def dequantize(stored: dict[str, Tensor]) -> dict[str, Tensor]:
    return {
        name: tensor * stored[name + SCALE_SUFFIX][:, None] if tensor.dim() == 2 else tensor
        for name, tensor in stored.items()
        if not name.endswith(SCALE_SUFFIX)
    }


def save(network: Bert, folder: Path) -> None:
    # A running tacit has the old file mapped, so it must be replaced and not overwritten.
    draft = folder / "model.safetensors.new"
    draft.write_bytes(serialize(quantize(network.state_dict())))
    draft.replace(folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(asdict(network.config), indent=2) + "\n")
    tokens = "".join(token + "\n" for token in network.vocabulary.tokens)
    (folder / "vocab.txt").write_text(tokens, encoding="utf-8")


def read_folder(folder: Path) -> tuple[dict[str, Any], Vocabulary, dict[str, Tensor]]:
    settings = json.loads((folder / "config.json").read_text())
    tokens = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")[:-1]
    weights = dequantize(load_file(folder / "model.safetensors"))
    return settings, Vocabulary(tokens, settings["lowercase"]), weights


def load(folder: Path) -> Network:
    settings, vocabulary, weights = read_folder(folder)
    if "kinds" not in settings:
        raise ValueError(f"{folder} holds a reader with a decoder, not one with two heads")
    network = Network(Config(**settings), vocabulary)
    network.load_state_dict(weights)
    return network


def save_cases(network: Network, sentences: Sequence[list[str]], folder: Path) -> None:
    """`network` must come from `load`, so that its weights are the rounded ones."""
    lines = []
    for words in [*sentences, *AWKWARD_SENTENCES]:
        batch = Batch([words], network.vocabulary)
        kinds, roles = (
            logits.detach().double().softmax(1).round(decimals=CASE_DECIMALS).flatten().tolist()
            for logits in network(batch)
        )
        case = {"words": words, "ids": batch.ids.tolist(), "kinds": kinds, "roles": roles}
        lines.append(json.dumps(case, separators=(",", ":")))
    (folder / "cases.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
