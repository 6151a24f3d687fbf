"""The network that training starts from: a pretrained BERT, or a reader exported earlier."""

import re
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer

from training.network import Config, Network
from training.vocabulary import Vocabulary

MAX_TOKENS = 128
HEAD_DEVIATION = 0.02
PLACEHOLDER_NOISE = 0.5
# Our name of each part of a layer, and the parts of Hugging Face's BertLayer stacked in it.
LAYER_PARTS = {
    "query_key_value": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "attention_output": ["attention.output.dense"],
    "attention_norm": ["attention.output.LayerNorm"],
    "intermediate": ["intermediate.dense"],
    "output": ["output.dense"],
    "output_norm": ["output.LayerNorm"],
}


def rename_weights(bert: dict[str, Tensor], layer_count: int) -> dict[str, Tensor]:
    # There is only ever one segment, so its embedding folds into the positions.
    segment = bert["embeddings.token_type_embeddings.weight"][0]
    weights = {
        "words.weight": bert["embeddings.word_embeddings.weight"],
        "positions.weight": bert["embeddings.position_embeddings.weight"][:MAX_TOKENS] + segment,
    }
    for tensor in ("weight", "bias"):
        weights[f"embedding_norm.{tensor}"] = bert[f"embeddings.LayerNorm.{tensor}"]
        for layer in range(layer_count):
            for ours, theirs in LAYER_PARTS.items():
                weights[f"layers.{layer}.{ours}.{tensor}"] = torch.cat(
                    [bert[f"encoder.layer.{layer}.{part}.{tensor}"] for part in theirs]
                )
    return weights


def load_pretrained(name: str | Path, kinds: list[str], roles: list[str]) -> Network:
    """The BERT checkpoint `name`, from the Hugging Face hub or a folder, with new heads."""
    sizes = AutoConfig.from_pretrained(name)
    if sizes.model_type != "bert" or sizes.hidden_act != "gelu":
        raise ValueError(f"{name} is not a BERT with GELU activations")
    tokenizer = AutoTokenizer.from_pretrained(name)
    ids = tokenizer.get_vocab()
    config = Config(
        base=str(name),
        lowercase=tokenizer.backend_tokenizer.normalizer.lowercase,
        vocab_size=sizes.vocab_size,
        hidden_size=sizes.hidden_size,
        intermediate_size=sizes.intermediate_size,
        num_hidden_layers=sizes.num_hidden_layers,
        num_attention_heads=sizes.num_attention_heads,
        max_position_embeddings=min(sizes.max_position_embeddings, MAX_TOKENS),
        layer_norm_eps=sizes.layer_norm_eps,
        kinds=kinds,
        roles=roles,
    )
    network = Network(config, Vocabulary(sorted(ids, key=ids.__getitem__), config.lowercase))
    bert = AutoModel.from_pretrained(name).state_dict()
    network.load_state_dict(rename_weights(bert, config.num_hidden_layers), strict=False)
    network.kind_head = relabelled(network.kind_head, [], kinds)
    network.role_head = relabelled(network.role_head, [], roles)
    return network


def relabelled(head: nn.Linear, old: Sequence[str], new: Sequence[str]) -> nn.Linear:
    """A head for the labels `new` that keeps what `head` learned about those in `old`."""
    result = nn.Linear(head.in_features, len(new))
    with torch.no_grad():
        result.weight.normal_(std=HEAD_DEVIATION)
        result.bias.zero_()
        for row, label in enumerate(new):
            if label in old:
                result.weight[row] = head.weight[old.index(label)]
                result.bias[row] = head.bias[old.index(label)]
    return result


def relabel(network: Network, kinds: list[str], roles: list[str]) -> None:
    """Lets a trained network go on with a corpus whose labels have changed."""
    network.kind_head = relabelled(network.kind_head, network.config.kinds, kinds)
    network.role_head = relabelled(network.role_head, network.config.roles, roles)
    network.config.kinds, network.config.roles = kinds, roles


def add_placeholders(network: Network, placeholders: Sequence[str]) -> None:
    """Makes each placeholder one token, which starts near the meaning of its spelling."""
    vocabulary, table = network.vocabulary, network.words.weight.detach()
    for word in placeholders:
        if word not in vocabulary.ids:
            meaning = table[vocabulary.pieces(re.sub(r"[\W_]+", " ", word).lower())].mean(0)
            noise = torch.randn_like(meaning) * meaning.std() * PLACEHOLDER_NOISE
            table[vocabulary.add(word)] = meaning + noise
