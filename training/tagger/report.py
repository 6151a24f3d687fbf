"""Learning curves and the table of validation accuracy."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from training.network import Network
from training.tagger.corpus import Sample
from training.tagger.finetune import CurvePoint, Score, evaluate


def plot_curves(curve: Sequence[CurvePoint], path: Path) -> None:
    figure = Figure(figsize=(9, 3.5), layout="constrained")
    losses, accuracies = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    seen = [point.sentences_seen for point in curve]
    for label, scores in (
        ("training", [point.train for point in curve]),
        ("validation (other wordings)", [point.validation for point in curve]),
    ):
        losses.plot(seen, [score.loss / score.sentences for score in scores], label=label)
        accuracies.plot(seen, [100 * score.right / score.sentences for score in scores])
    losses.set(xlabel="sentences seen", ylabel="loss of both heads")
    accuracies.set(xlabel="sentences seen", ylabel="kind and all roles right (%)", ylim=(0, 100))
    losses.legend()
    figure.savefig(path)


def table_row(label: str, score: Score) -> str:
    count = score.sentences
    return f"| {label} | {count} | {score.kind_right / count:.1%} | {score.right / count:.1%} |\n"


def accuracy_table(network: Network, samples: Sequence[Sample]) -> str:
    """Markdown, with a row for each kind."""
    table = "| Kind | Sentences | Kind right | Kind and all roles right |\n|---|--:|--:|--:|\n"
    total = Score()
    for kind in sorted({sample.kind for sample in samples}):
        score = evaluate(network, [sample for sample in samples if sample.kind == kind])
        table += table_row(kind, score)
        total.add(score)
    return table + table_row("all", total)
