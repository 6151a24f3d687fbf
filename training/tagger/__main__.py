"""Generates sentences, fine-tunes a BERT on them and writes a folder for `tacit --reader`."""

import argparse
import random

from training import checkpoint, export
from training.network import Network
from training.options import parse_options, training_parser
from training.process import prepare_process
from training.tagger import corpus, report
from training.tagger.finetune import Schedule, finetune

STORED_CASES = 8


def parse_arguments() -> argparse.Namespace:
    parser = training_parser("python -m training.tagger", __doc__)
    parser.set_defaults(sentences=100_000, validation=2000, batch_size=32, learning_rate=2.5e-4)
    return parse_options(parser)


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
