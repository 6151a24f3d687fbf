"""The targets of Table 3 in "Query-driven Constraint Acquisition" (2007), as MiniZinc files.

python3 bench/problems2007.py FOLDER [COUNT] writes COUNT of each kind, as FOLDER/SEED/NAME.mzn.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise, permutations, product
from pathlib import Path
from random import Random

VARIABLES = 14
VALUES = 20
RELATIONS = ["<", "<=", "=", ">=", ">", "!="]
BINARY = "<=,>=,!="
TERNARY = "all_differ,all_same,not_all_differ,not_all_same"

Constraint = tuple[int, str, int]


def closure(network: list[Constraint]) -> list[int]:
    """For each variable, a bit for each that can be no less."""
    above = [1 << a for a in range(VARIABLES)]
    for a, relation, b in network:
        above[a] |= (relation in ("<", "<=", "=")) << b
        above[b] |= (relation in (">", ">=", "=")) << a
    for via, a in product(range(VARIABLES), repeat=2):
        if above[a] >> via & 1:
            above[a] |= above[via]
    return above


def is_soluble(network: list[Constraint]) -> bool:
    """With more values than variables, only a cycle that forces equality can be in the way."""
    above = closure(network)
    return all(above[a] != above[b] for a, relation, b in network if relation in ("<", ">", "!="))


def fewest_refusals(text: str) -> int:
    """A lower bound on the complete examples that any learner needs refused in order to converge.

    No example tells two of these weaker networks from the target: one that splits a class of equal
    variables in two, one without an order between neighbouring classes, and one without a
    disequality that the others do not imply.
    """
    found = re.findall(r"x\[(\d+)\] (\S+) x\[(\d+)\]", text)
    network = [(int(a) - 1, relation, int(b) - 1) for a, relation, b in found]
    above = closure(network)
    classes = Counter(above)
    below = {(a, b) for a, b in permutations(classes, 2) if a & b == b}
    covers = [(a, b) for a, b in below if not any({(a, c), (c, b)} <= below for c in classes)]
    apart = {frozenset((above[a], above[b])) for a, r, b in network if r in ("<", ">", "!=")}
    needed = 0
    for pair in apart:
        first, second = (above.index(member) for member in pair)
        merged = closure([*network, (first, "=", second)])
        needed += not any(
            len({merged[above.index(member)] for member in other}) == 1 for other in apart - {pair}
        )
    return sum(2**size - 2 for size in classes.values()) + len(covers) + needed


def comparisons(size: int, random: Random, start: list[Constraint]) -> str:
    """Adds relations on random free pairs to `start`, drawing again when no solution is left."""
    network = list(start)
    taken = {frozenset((a, b)) for a, _, b in start}
    free = [pair for pair in combinations(range(VARIABLES), 2) if frozenset(pair) not in taken]
    for a, b in random.sample(free, size - len(start)):
        choices = [(a, relation, b) for relation in random.sample(RELATIONS, len(RELATIONS))]
        network.append(next(choice for choice in choices if is_soluble([*network, choice])))
    return f"array[1..{VARIABLES}] of var 1..{VALUES}: x;\n" + "".join(
        f"constraint x[{a + 1}] {relation} x[{b + 1}];\n" for a, relation, b in network
    )


def random_problem(size: int, random: Random) -> str:
    return comparisons(size, random, [])


def pattern_problem(size: int, random: Random) -> str:
    """One transitive relation along a path through all the variables."""
    relation = random.choice([relation for relation in RELATIONS if relation != "!="])
    path = random.sample(range(VARIABLES), VARIABLES)
    return comparisons(size, random, [(a, relation, b) for a, b in pairwise(path)])


def sudoku(_: Random) -> str:
    return (Path(__file__).parent.parent / "examples/paper/sudoku4.mzn").read_text()


def schur(balls: int, _: Random) -> str:
    """CSPLib's problem 15: balls x, y and x + y never share one of the three boxes."""
    return f"""array[1..{balls}] of var 1..3: box;
predicate all_differ(var int: a, var int: b, var int: c) = a != b /\\ a != c /\\ b != c;
predicate all_same(var int: a, var int: b, var int: c) = a = b /\\ b = c;
predicate not_all_differ(var int: a, var int: b, var int: c) = not all_differ(a, b, c);
predicate not_all_same(var int: a, var int: b, var int: c) = not all_same(a, b, c);
constraint forall(x, y in 1..{balls} where x < y /\\ x + y <= {balls})
  (not_all_same(box[x], box[y], box[x + y]));
"""


# The rows of the table, each with its generator and its language.
PROBLEMS: dict[str, tuple[Callable[[Random], str], str]] = {
    **{f"random-{n}": (partial(random_problem, n), BINARY) for n in (1, 2, 4, 14, 40)},
    "pattern-14": (partial(pattern_problem, 14), BINARY),
    "sudoku-4x4": (sudoku, BINARY),
    **{f"schur-{n}": (partial(schur, n), TERNARY) for n in (6, 8)},
}


def write_problems(folder: Path, name: str, count: int) -> list[Path]:
    paths = [folder / str(seed) / f"{name}.mzn" for seed in range(1, count + 1)]
    for seed, path in enumerate(paths, 1):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(PROBLEMS[name][0](Random(f"{name} {seed}")))
    return paths


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int, nargs="?", default=10)
    arguments = parser.parse_args()
    for problem in PROBLEMS:
        write_problems(arguments.folder, problem, arguments.count)
