"""The network that writes sketches: a BERT, and a small decoder that can point at its words.

src/reader/network/decoder.c is the same forward pass.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.network import Batch, Bert, BertConfig
from training.sketch import END, Sample
from training.vocabulary import Vocabulary

IGNORED = -100
BARRED = -1e4
DEVIATION = 0.02


@dataclass
class SketcherConfig(BertConfig):
    tags: list[str]
    keywords: list[str]
    format: int = 2
    decoder_size: int = 256
    decoder_intermediate_size: int = 512
    decoder_layers: int = 2
    decoder_heads: int = 8
    max_steps: int = 48


class SketchBatch(Batch):
    """A step is a keyword's index or, after those, the position of a word's first piece."""

    def __init__(self, samples: Sequence[Sample], config: SketcherConfig, vocabulary: Vocabulary):
        super().__init__([[word.text for word in each.words] for each in samples], vocabulary)
        self.tags = torch.zeros_like(self.ids)
        tags = [config.tags.index(word.tag) for each in samples for word in each.words]
        self.tags[self.word_starts] = torch.tensor(tags, dtype=torch.long)
        self.tags[self.sentence_starts] = torch.tensor(
            [config.tags.index(each.world) for each in samples]
        )
        self.pointable = torch.zeros(self.mask.numel(), dtype=torch.bool)
        self.pointable[self.cells[self.word_starts]] = True
        self.pointable = self.pointable.view_as(self.mask)

        keywords = {keyword: index for index, keyword in enumerate(config.keywords)}
        starts = iter(self.positions[self.word_starts].tolist())
        rows = []
        for each in samples:
            pointers = {word: len(keywords) + next(starts) for word in each.words}
            steps = [*each.sketch, END]
            rows.append([keywords[s] if isinstance(s, str) else pointers[s] for s in steps])
        longest = max(map(len, rows))
        self.steps = torch.tensor([row + [IGNORED] * (longest - len(row)) for row in rows])


def attend(query: Tensor, key: Tensor, value: Tensor, heads: int, mask: Tensor | None) -> Tensor:
    """Without a mask, each step sees itself and the earlier ones."""
    query, key, value = (
        part.float().unflatten(2, (heads, -1)).transpose(1, 2) for part in (query, key, value)
    )
    with torch.autocast("cpu", enabled=False):  # in bfloat16 its gradient is slow
        mixed = functional.scaled_dot_product_attention(
            query, key, value, mask, is_causal=mask is None
        )
    return mixed.transpose(1, 2).flatten(2)


class Rows:
    """The cells of a padded layout that are in use. Matrix products see only those."""

    def __init__(self, mask: Tensor) -> None:
        self.mask = mask
        self.cells = mask.flatten().nonzero().flatten()

    def pad(self, rows: Tensor) -> Tensor:
        padded = rows.new_zeros(self.mask.numel(), rows.shape[1]).index_copy_(0, self.cells, rows)
        return padded.view(*self.mask.shape, -1)

    def pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.cells)


class DecoderLayer(nn.Module):
    def __init__(self, config: SketcherConfig) -> None:
        super().__init__()
        width = config.decoder_size
        self.heads = config.decoder_heads
        self.self_norm, self.cross_norm, self.output_norm = (
            nn.LayerNorm(width, config.layer_norm_eps) for _ in range(3)
        )
        self.query_key_value = nn.Linear(width, 3 * width)
        self.self_output = nn.Linear(width, width)
        self.query = nn.Linear(width, width)
        self.key_value = nn.Linear(config.hidden_size, 2 * width)
        self.cross_output = nn.Linear(width, width)
        self.intermediate = nn.Linear(width, config.decoder_intermediate_size)
        self.output = nn.Linear(config.decoder_intermediate_size, width)

    def forward(self, states: Tensor, steps: Rows, sentence: Tensor, tokens: Rows) -> Tensor:
        query, key, value = steps.pad(self.query_key_value(self.self_norm(states))).chunk(3, 2)
        states = states + self.self_output(steps.pack(attend(query, key, value, self.heads, None)))
        query = steps.pad(self.query(self.cross_norm(states)))
        key, value = tokens.pad(self.key_value(sentence)).chunk(2, 2)
        mixed = attend(query, key, value, self.heads, tokens.mask[:, None, None, :])
        states = states + self.cross_output(steps.pack(mixed))
        states = states + self.output(functional.gelu(self.intermediate(self.output_norm(states))))
        return states


class Decoder(nn.Module):
    def __init__(self, config: SketcherConfig) -> None:
        super().__init__()
        width = config.decoder_size
        self.keywords = nn.Embedding(len(config.keywords), width)
        self.positions = nn.Embedding(config.max_steps, width)
        self.pointed = nn.Linear(config.hidden_size, width)
        self.layers = nn.ModuleList(DecoderLayer(config) for _ in range(config.decoder_layers))
        self.norm = nn.LayerNorm(width, config.layer_norm_eps)
        self.keyword_head = nn.Linear(width, len(config.keywords))
        self.pointer_query = nn.Linear(width, width)
        self.pointer_key = nn.Linear(config.hidden_size, width)
        nn.init.normal_(self.keywords.weight, std=0.3)
        nn.init.normal_(self.positions.weight, std=0.1)

    def forward(self, sentence: Tensor, batch: SketchBatch) -> Tensor:
        """The logits (sentences, steps, keywords + tokens) of each step, given those before."""
        tokens, steps = Rows(batch.mask), Rows(batch.steps != IGNORED)
        count, width = self.keywords.weight.shape
        # The first step follows [CLS], as if that had been pointed at.
        previous = functional.pad(batch.steps[:, :-1], (1, 0), value=count).clamp(min=0)
        places = (previous - count).clamp(min=0)[..., None].expand(-1, -1, width)
        pointed = tokens.pad(self.pointed(sentence)).float().gather(1, places)
        written = self.keywords(previous.clamp(max=count - 1))
        states = torch.where((previous < count)[..., None], written, pointed)
        states = steps.pack(states + self.positions.weight[: previous.shape[1]])
        for layer in self.layers:
            states = layer(states, steps, sentence, tokens)
        states = self.norm(states)
        query = steps.pad(self.pointer_query(states)).float()
        keys = tokens.pad(self.pointer_key(sentence)).float()
        keywords = steps.pad(self.keyword_head(states)).float()
        with torch.autocast("cpu", enabled=False):
            pointers = query @ keys.transpose(1, 2) / width**0.5
        return torch.cat([keywords, pointers.masked_fill(~batch.pointable[:, None], BARRED)], 2)


class Sketcher(Bert):
    config: SketcherConfig

    def __init__(self, config: SketcherConfig, vocabulary: Vocabulary) -> None:
        super().__init__(config, vocabulary)
        self.tags = nn.Embedding(len(config.tags), config.hidden_size)
        self.decoder = Decoder(config)
        nn.init.normal_(self.tags.weight, std=DEVIATION)
        nn.init.zeros_(self.tags.weight[0])

    def forward(self, batch: SketchBatch) -> Tensor:
        logits: Tensor = self.decoder(self.encode(batch, self.tags(batch.tags)), batch)
        return logits
