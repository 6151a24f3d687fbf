"""BERT, as both readers use it.

The sentences of a batch lie end to end, so the matrix products see no padding and a batch can
mix lengths. src/reader/network/encoder.c is the same forward pass.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.vocabulary import Vocabulary


@dataclass
class BertConfig:
    """What every config.json holds."""

    base: str
    lowercase: bool
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    max_position_embeddings: int
    layer_norm_eps: float


@dataclass
class Config(BertConfig):
    kinds: list[str]
    roles: list[str]


class Batch:
    """Sentences as one run of tokens."""

    def __init__(self, sentences: Sequence[Sequence[str]], vocabulary: Vocabulary) -> None:
        encoded = [vocabulary.encode(words) for words in sentences]
        lengths = torch.tensor([len(ids) for ids, _ in encoded])
        self.ids = torch.tensor([token for ids, _ in encoded for token in ids])
        # (sentences, longest): the cells of the padded layout that hold a token
        self.mask = torch.arange(int(lengths.max())) < lengths[:, None]
        self.cells = self.mask.flatten().nonzero().flatten()
        self.positions = self.cells % self.mask.shape[1]
        self.sentence_starts = lengths.cumsum(0) - lengths
        self.word_starts = torch.cat(
            [
                offset + torch.tensor(starts, dtype=torch.long)
                for offset, (_, starts) in zip(self.sentence_starts, encoded, strict=True)
            ]
        )


class Layer(nn.Module):
    def __init__(self, config: BertConfig) -> None:
        super().__init__()
        width = config.hidden_size
        self.heads = config.num_attention_heads
        self.query_key_value = nn.Linear(width, 3 * width)
        self.attention_output = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, config.layer_norm_eps)
        self.intermediate = nn.Linear(width, config.intermediate_size)
        self.output = nn.Linear(config.intermediate_size, width)
        self.output_norm = nn.LayerNorm(width, config.layer_norm_eps)

    def attend(self, states: Tensor, batch: Batch) -> Tensor:
        packed = self.query_key_value(states).float()
        padded = packed.new_zeros(batch.mask.numel(), packed.shape[1])
        padded = padded.index_copy_(0, batch.cells, packed)
        parts = padded.view(*batch.mask.shape, 3, self.heads, -1).unbind(2)
        query, key, value = (part.transpose(1, 2) for part in parts)
        with torch.autocast("cpu", enabled=False):  # in bfloat16 its gradient is slow
            mixed = functional.scaled_dot_product_attention(
                query, key, value, batch.mask[:, None, None, :]
            )
        return mixed.transpose(1, 2).reshape(batch.mask.numel(), -1).index_select(0, batch.cells)

    def forward(self, states: Tensor, batch: Batch) -> Tensor:
        states = self.attention_norm(states + self.attention_output(self.attend(states, batch)))
        states = self.output_norm(states + self.output(functional.gelu(self.intermediate(states))))
        return states


class Bert(nn.Module):
    def __init__(self, config: BertConfig, vocabulary: Vocabulary) -> None:
        super().__init__()
        width = config.hidden_size
        self.config = config
        self.vocabulary = vocabulary
        self.words = nn.Embedding(config.vocab_size, width, sparse=True)
        self.positions = nn.Embedding(config.max_position_embeddings, width)
        self.embedding_norm = nn.LayerNorm(width, config.layer_norm_eps)
        self.layers = nn.ModuleList(Layer(config) for _ in range(config.num_hidden_layers))

    def encode(self, batch: Batch, added: Tensor | float = 0) -> Tensor:
        """The last layer's states (tokens, width). `added` goes into the embeddings."""
        states: Tensor = self.words(batch.ids) + self.positions(batch.positions) + added
        states = self.embedding_norm(states)
        for layer in self.layers:
            states = layer(states, batch)
        return states


class Network(Bert):
    """With the two heads of LLMAcq: the kind of rule on [CLS], and a role on each word."""

    config: Config

    def __init__(self, config: Config, vocabulary: Vocabulary) -> None:
        super().__init__(config, vocabulary)
        self.kind_head = nn.Linear(config.hidden_size, len(config.kinds))
        self.role_head = nn.Linear(config.hidden_size, len(config.roles))

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logits of the kinds (sentences, kinds) and of the roles (words, roles)."""
        states = self.encode(batch)
        return (
            self.kind_head(states[batch.sentence_starts]),
            self.role_head(states[batch.word_starts]),
        )
