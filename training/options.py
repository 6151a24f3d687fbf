"""The options that both trainers take."""

import argparse
import math
from pathlib import Path


def training_parser(program: str, description: str | None) -> argparse.ArgumentParser:
    """The caller sets the defaults of the sizes and the learning rate."""
    parser = argparse.ArgumentParser(
        prog=program,
        description=description,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--base", default="sentence-transformers/all-MiniLM-L6-v2", help="any BERT checkpoint")
    add("--resume", type=Path, metavar="FOLDER", help="start from this reader, not from --base")
    add("--output", type=Path, default=Path("build/reader"), help="the folder to write")
    add("--sentences", type=int, help="how many to train on")
    add("--minutes", type=float, default=math.inf, help="a time limit; such a run does not repeat")
    add("--validation", type=int, help="how many sentences to measure on")
    add("--batch-size", type=int, help="sentences an update")
    add("--learning-rate", type=float, help="the encoder's highest; 5e-5 suits bert-base")
    add("--threads", type=int, default=1, help="processor threads")
    add("--bfloat16", action="store_true", help="faster on processors that have the format")
    add("--seed", type=int, default=1, help="of the sentences and the initial weights")
    return parser


def parse_options(parser: argparse.ArgumentParser) -> argparse.Namespace:
    arguments = parser.parse_args()
    for name in ("sentences", "minutes", "validation", "batch_size", "learning_rate", "threads"):
        if getattr(arguments, name) <= 0:
            parser.error(f"--{name.replace('_', '-')} must be positive")
    return arguments
