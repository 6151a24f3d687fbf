"""Generates sentences, fine-tunes a BERT on them and writes a folder for `tacit --reader`."""

import argparse
import math
import random
from pathlib import Path

from training import checkpoint, export
from training.network import Network
from training.process import prepare_process
from training.tagger import corpus, report
from training.tagger.finetune import Schedule, finetune

STORED_CASES = 8


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m training.tagger",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--base", default="sentence-transformers/all-MiniLM-L6-v2", help="any BERT checkpoint")
    add("--resume", type=Path, metavar="FOLDER", help="start from this reader, not from --base")
    add("--output", type=Path, default=Path("build/reader"), help="the folder to write")
    add("--sentences", type=int, default=100_000, help="how many to train on")
    add("--validation", type=int, default=2000, help="how many sentences to measure on")
    add("--minutes", type=float, default=math.inf, help="a time limit; such a run does not repeat")
    add("--batch-size", type=int, default=32, help="sentences an update")
    add("--learning-rate", type=float, default=2.5e-4, help="the peak; 5e-5 suits bert-base")
    add("--threads", type=int, default=1, help="processor threads")
    add("--bfloat16", action="store_true", help="faster on processors that have the format")
    add("--seed", type=int, default=1, help="of the sentences and the initial weights")
    arguments = parser.parse_args()
    for name in ("sentences", "validation", "minutes", "batch_size", "learning_rate", "threads"):
        if getattr(arguments, name) <= 0:
            parser.error(f"--{name.replace('_', '-')} must be positive")
    return arguments


def starting_network(arguments: argparse.Namespace) -> Network:
    if arguments.resume:
        network = export.load(arguments.resume)
        checkpoint.relabel(network, corpus.KINDS, corpus.ROLES)
    else:
        network = checkpoint.load_pretrained(arguments.base, corpus.KINDS, corpus.ROLES)
    checkpoint.add_placeholders(network, corpus.PLACEHOLDERS)
    return network


def shuffled_samples(network: Network, count: int, seed: int, split: str) -> list[corpus.Sample]:
    limit = network.config.max_position_embeddings
    samples = [
        sample
        for sample in corpus.generate(count, seed, split)
        if len(network.vocabulary.encode(sample.words)[0]) <= limit
    ]
    random.Random(seed).shuffle(samples)
    return samples


def main() -> None:
    arguments = parse_arguments()
    prepare_process(arguments.seed, arguments.threads)
    folder = arguments.output
    try:
        folder.mkdir(parents=True, exist_ok=True)
        network = starting_network(arguments)
    except (OSError, ValueError) as error:
        raise SystemExit(f"training: {error}") from error

    train = shuffled_samples(network, arguments.sentences, arguments.seed, "train")
    validation = shuffled_samples(network, arguments.validation, arguments.seed, "validation")
    schedule = Schedule(
        arguments.batch_size, arguments.learning_rate, arguments.minutes * 60, arguments.bfloat16
    )
    curve = []
    for point in finetune(network, train, validation, schedule):
        curve.append(point)
        export.save(network, folder)  # so that an interrupted run can be resumed

    exported = export.load(folder)
    export.save_cases(exported, [sample.words for sample in validation[:STORED_CASES]], folder)
    report.plot_curves(curve, folder / "curves.png")
    table = report.accuracy_table(exported, validation)
    (folder / "validation.md").write_text(table, encoding="utf-8")
    print(table, end="")


if __name__ == "__main__":
    main()
