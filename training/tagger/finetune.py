"""Fine-tuning of both heads at once, and its measurement."""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from training.network import Batch, Network
from training.tagger.corpus import PLACEHOLDERS, Sample

WARM_UP = 0.05
HEAD_RATE_FACTOR = 5.0
PLACEHOLDER_RATE_FACTOR = 5.0
ADAM_BETAS = (0.9, 0.98)
WEIGHT_DECAY = 0.01
MAX_GRADIENT_NORM = 1.0
# Keeps the runner-up's probability meaningful, since the reader ranks several readings.
LABEL_SMOOTHING = 0.02
# A sentence is right only if every role is, and most words have an easy one.
ROLE_LOSS_WEIGHT = 3.0
EVALUATION_BATCH_SIZE = 32
CURVE_POINTS = 12
CURVE_SENTENCES = 320


@dataclass
class Schedule:
    batch_size: int
    learning_rate: float
    seconds: float  # the rate decays to zero by then, even if sentences are left
    bfloat16: bool


@dataclass
class Score:
    """Totals over some sentences. `right` counts those with the kind and every role right."""

    sentences: int = 0
    kind_right: int = 0
    right: int = 0
    loss: float = 0.0

    def add(self, other: "Score") -> None:
        self.sentences += other.sentences
        self.kind_right += other.kind_right
        self.right += other.right
        self.loss += other.loss

    def __str__(self) -> str:
        count = self.sentences
        return (
            f"loss {self.loss / count:.3f}, kind {self.kind_right / count:.1%}, "
            f"kind and roles {self.right / count:.1%}"
        )


@dataclass
class CurvePoint:
    sentences_seen: int
    train: Score
    validation: Score


def batches(samples: Sequence[Sample], size: int) -> Iterator[Sequence[Sample]]:
    return (samples[start : start + size] for start in range(0, len(samples), size))


def run_batch(network: Network, samples: Sequence[Sample]) -> tuple[Tensor, Score]:
    """The mean loss of both heads, and how the batch scored."""
    config = network.config
    kinds = torch.tensor([config.kinds.index(sample.kind) for sample in samples])
    roles = torch.tensor([config.roles.index(role) for sample in samples for role in sample.roles])
    kind_logits, role_logits = network(Batch([each.words for each in samples], network.vocabulary))
    kind_loss = functional.cross_entropy(kind_logits, kinds, label_smoothing=LABEL_SMOOTHING)
    role_loss = functional.cross_entropy(role_logits, roles, label_smoothing=LABEL_SMOOTHING)
    loss = kind_loss + ROLE_LOSS_WEIGHT * role_loss

    kind_right = kind_logits.argmax(1) == kinds
    word_right = (role_logits.argmax(1) == roles).split([len(each.words) for each in samples])
    right = kind_right & torch.stack([words.all() for words in word_right])
    count = len(samples)
    return loss, Score(count, int(kind_right.sum()), int(right.sum()), loss.item() * count)


def evaluate(network: Network, samples: Sequence[Sample]) -> Score:
    total = Score()
    with torch.no_grad():
        for batch in batches(samples, EVALUATION_BATCH_SIZE):
            total.add(run_batch(network, batch)[1])
    return total


class Optimizer:
    """AdamW on everything but the embeddings of ordinary words.

    Those stay as pretrained, which halves the cost of an update and keeps the words that the
    corpus lacks close to their synonyms in it.
    """

    def __init__(self, network: Network, rate: float) -> None:
        self.table = network.words.weight
        ids = [network.vocabulary.ids[word] for word in PLACEHOLDERS]
        self.placeholder_ids = torch.tensor(ids, dtype=torch.long)
        self.placeholders = self.table.detach()[self.placeholder_ids]
        body = [network.positions, network.embedding_norm, network.layers]
        heads = [network.kind_head, network.role_head]
        groups = [
            ([tensor for part in body for tensor in part.parameters()], rate),
            ([tensor for part in heads for tensor in part.parameters()], rate * HEAD_RATE_FACTOR),
            ([self.placeholders], rate * PLACEHOLDER_RATE_FACTOR),
        ]
        self.trained = [tensor for tensors, _ in groups for tensor in tensors]
        self.adam = torch.optim.AdamW(
            [{"params": tensors, "peak": peak} for tensors, peak in groups],
            betas=ADAM_BETAS,
            weight_decay=WEIGHT_DECAY,
            fused=True,
        )

    def step(self, loss: Tensor, progress: float) -> None:
        """One update, at the rate for `progress` (0 to 1): a linear rise, then a linear fall."""
        for group in self.adam.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        torch.autograd.backward(loss)
        assert self.table.grad is not None
        self.placeholders.grad = self.table.grad.index_select(0, self.placeholder_ids).to_dense()
        self.table.grad = None
        torch.nn.utils.clip_grad_norm_(self.trained, MAX_GRADIENT_NORM, foreach=True)
        self.adam.step()
        self.adam.zero_grad()
        self.table.detach()[self.placeholder_ids] = self.placeholders


def finetune(
    network: Network, train: Sequence[Sample], validation: Sequence[Sample], schedule: Schedule
) -> Iterator[CurvePoint]:
    """One pass over `train`: fresh sentences are free, so none is shown twice."""
    optimizer = Optimizer(network, schedule.learning_rate)
    points = 0
    recent = Score()
    seen = 0
    start = time.monotonic()
    for batch in batches(train, schedule.batch_size):
        with torch.autocast("cpu", torch.bfloat16, enabled=schedule.bfloat16):
            loss, score = run_batch(network, batch)
        recent.add(score)
        seen += len(batch)
        elapsed = time.monotonic() - start
        progress = min(1.0, max(seen / len(train), elapsed / schedule.seconds))
        optimizer.step(loss, progress)
        if progress * CURVE_POINTS >= points + 1 or progress == 1:
            held_out = evaluate(network, validation[:CURVE_SENTENCES])
            print(
                f"{seen} sentences, {elapsed:.0f} s. Train: {recent}. Validation: {held_out}",
                file=sys.stderr,
            )
            yield CurvePoint(seen, recent, held_out)
            points += 1
            recent = Score()
        if progress == 1:
            return
