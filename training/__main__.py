"""Trains the reader on generated sentences, and writes a folder for `tacit --reader`.

A run goes on from the state that the last one left in the folder, so training can be done in
slices. The learning rate moves in a line from --learning-rate to --final-rate.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from training import checkpoint, export
from training.corpus import Writer
from training.decoder import BARRED, IGNORED, SketchBatch, Sketcher, SketcherConfig
from training.network import BertConfig
from training.options import parse_options, training_parser
from training.process import prepare_process
from training.sketch import KEYWORDS, TAGS, Sample

WARM_UP = 100  # updates
DECODER_RATE_FACTOR = 5  # it starts from nothing, and the encoder from a pretrained model
MAX_GRADIENT_NORM = 1.0
# Keeps the runner-up's probability meaningful, since doubt is judged by it.
LABEL_SMOOTHING = 0.02
BUCKETS = 6
LENGTH_BLUR = 1.5  # words
REPORT_SECONDS = 60
STORED_CASES = 6


def parse_arguments() -> argparse.Namespace:
    parser = training_parser("python -m training", __doc__)
    parser.add_argument("--final-rate", type=float, default=0, help="the learning rate at the end")
    parser.set_defaults(sentences=250_000, validation=600, batch_size=48, learning_rate=2e-4)
    return parse_options(parser)


def pretrained_sketcher(base: str) -> Sketcher:
    bert = checkpoint.load_pretrained(base, ["none"], ["none"])
    sizes = {field.name: getattr(bert.config, field.name) for field in fields(BertConfig)}
    network = Sketcher(SketcherConfig(**sizes, tags=TAGS, keywords=KEYWORDS), bert.vocabulary)
    network.load_state_dict(bert.state_dict(), strict=False)
    return network


def load_sketcher(folder: Path) -> Sketcher:
    settings, vocabulary, weights = export.read_folder(folder)
    if settings.get("keywords") != KEYWORDS or settings.get("tags") != TAGS:
        raise ValueError(f"{folder} was not trained on these keywords and tags")
    network = Sketcher(SketcherConfig(**settings), vocabulary)
    network.load_state_dict(weights)
    return network


def make_optimizer(network: Sketcher) -> torch.optim.AdamW:
    """Word embeddings stay as pretrained, which keeps unseen words near their synonyms."""
    network.words.requires_grad_(False)
    encoder = [network.positions, network.embedding_norm, network.layers]
    groups = [(encoder, 1), ([network.tags, network.decoder], DECODER_RATE_FACTOR)]
    return torch.optim.AdamW(
        [
            {"params": [each for part in parts for each in part.parameters()], "factor": factor}
            for parts, factor in groups
        ],
        betas=(0.9, 0.98),
        fused=True,
    )


def run_batch(network: Sketcher, samples: Sequence[Sample]) -> tuple[Tensor, int]:
    """The mean loss of a step, and the number of sketches in which every step is right."""
    batch = SketchBatch(samples, network.config, network.vocabulary)
    logits = network(batch)
    used = batch.steps != IGNORED
    scores = logits[used].log_softmax(1)
    open_steps = scores > BARRED / 2
    uniform = -((scores * open_steps).sum(1) / open_steps.sum(1)).mean()
    loss = torch.lerp(functional.nll_loss(scores, batch.steps[used]), uniform, LABEL_SMOOTHING)
    return loss, int(((logits.argmax(2) == batch.steps) | ~used).all(1).sum())


def write_samples(writer: Writer, network: Sketcher, count: int) -> list[Sample]:
    samples: list[Sample] = []
    while len(samples) < count:
        sample = writer.write()
        ids, _ = network.vocabulary.encode([word.text for word in sample.words])
        if len(ids) <= network.config.max_position_embeddings:
            samples.append(sample)
    return samples


def write_batches(writer: Writer, network: Sketcher, size: int) -> Iterator[list[Sample]]:
    """Sentences of like length go together, since attention is padded to the longest."""
    while True:
        samples = write_samples(writer, network, size * BUCKETS)
        samples.sort(key=lambda sample: len(sample.words) + writer.rng.gauss(0, LENGTH_BLUR))
        for bucket in writer.rng.sample(range(BUCKETS), BUCKETS):
            yield samples[bucket * size : (bucket + 1) * size]


def train(
    network: Sketcher, optimizer: torch.optim.AdamW, seen: int, arguments: argparse.Namespace
) -> int:
    """Fresh sentences are free, so none is shown twice. Returns how many it has seen in all."""
    batches = write_batches(Writer(arguments.seed + seen, "train"), network, arguments.batch_size)
    trained = [tensor for group in optimizer.param_groups for tensor in group["params"]]
    start = reported = time.monotonic()
    recent = right = 0
    before, first_rate = seen, arguments.learning_rate
    while True:
        minutes = (time.monotonic() - start) / 60
        progress = max(minutes / arguments.minutes, (seen - before) / arguments.sentences)
        if progress >= 1:
            return seen
        samples = next(batches)
        with torch.autocast("cpu", torch.bfloat16, enabled=arguments.bfloat16):
            loss, batch_right = run_batch(network, samples)
        seen, recent, right = seen + len(samples), recent + len(samples), right + batch_right
        rate = first_rate + progress * (arguments.final_rate - first_rate)
        for group in optimizer.param_groups:
            group["lr"] = rate * group["factor"] * min(1, seen / len(samples) / WARM_UP)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(trained, MAX_GRADIENT_NORM, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        if time.monotonic() - reported > REPORT_SECONDS:
            print(f"{seen} sentences: {right / recent:.1%} right", file=sys.stderr)
            reported, recent, right = time.monotonic(), 0, 0


def save_cases(network: Sketcher, samples: Sequence[Sample], folder: Path) -> None:
    """Each step's log-probability under the rounded weights, for the C tests."""
    network.load_state_dict(export.dequantize(export.quantize(network.state_dict())))
    lines = []
    for sample in samples:
        batch = SketchBatch([sample], network.config, network.vocabulary)
        scores = network(batch)[0].log_softmax(1).gather(1, batch.steps.T).flatten()
        case = {
            "world": sample.world,
            "words": [word.text for word in sample.words],
            "tags": [word.tag for word in sample.words],
            "sketch": [s if isinstance(s, str) else sample.words.index(s) for s in sample.sketch],
            "scores": scores.double().round(decimals=export.CASE_DECIMALS).tolist(),
        }
        lines.append(json.dumps(case, separators=(",", ":")))
    (folder / "cases.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")


def main() -> None:
    arguments = parse_arguments()
    prepare_process(arguments.seed, arguments.threads)
    folder, seen = arguments.output, 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        network = (
            load_sketcher(arguments.resume)
            if arguments.resume
            else pretrained_sketcher(arguments.base)
        )
    except (OSError, ValueError) as error:
        raise SystemExit(f"training: {error}") from error
    optimizer = make_optimizer(network)
    if (folder / "state.pt").exists() and not arguments.resume:
        state = torch.load(folder / "state.pt")
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["optimizer"])
        seen = state["seen"]

    seen = train(network, optimizer, seen, arguments)
    state = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "seen": seen}
    torch.save(state, folder / "state.pt")
    export.save(network, folder)
    held_out = write_samples(Writer(arguments.seed, "validation"), network, arguments.validation)
    with torch.no_grad():
        save_cases(network, held_out[:STORED_CASES], folder)
        size = arguments.batch_size
        starts = range(0, len(held_out), size)
        right = sum(run_batch(network, held_out[at : at + size])[1] for at in starts)
    print(f"{seen} sentences in all. Held-out wordings: {right / len(held_out):.1%} right")


if __name__ == "__main__":
    main()
