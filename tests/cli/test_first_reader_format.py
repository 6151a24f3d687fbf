"""Reader folders of format 1, whose two heads give a kind and roles.

The folder is built here, so its labels are known: the kind is fixed, and each word has its role.
"""

import json
import struct

import pytest

KINDS = [
    "chatter",
    "match",
    "same",
    "compare",
    "offset",
    "distance",
    "sum",
    "count",
    "run",
    "follow",
    "divisible",
    "chain",
]
ROLES = ["none", "subject", "object", "amount", "not", "below", "at_most", "differ"]
WIDTH = len(ROLES)
LIST = "array[1..4] of var 1..9: x;\n"
PLAN = """enum Nurse = {Anna, Ben};
enum Day = {Mon, Tue, Wed};
enum Shift = {early, night, off};
array[Nurse, Day] of var Shift: roster;
"""


def one_hot(index, size):
    return [int(at == index) for at in range(size)]


def write_safetensors(path, tensors):
    header, data = {}, b""
    for name, values in tensors.items():
        matrix = isinstance(values[0], list)
        flat = [value for row in values for value in row] if matrix else values
        packed = struct.pack(f"<{len(flat)}{'b' if matrix else 'f'}", *flat)
        header[name] = {
            "dtype": "I8" if matrix else "F32",
            "shape": [len(values), len(values[0])] if matrix else [len(values)],
            "data_offsets": [len(data), len(data) + len(packed)],
        }
        data += packed
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    path.write_bytes(struct.pack("<Q", len(text)) + text + data)


def write_folder(folder, kind, roles):
    tokens = ["[UNK]", "[CLS]", "[SEP]", *roles]
    zeros = [0] * WIDTH
    matrices = {
        "words": [one_hot(ROLES.index(roles.get(token, "none")), WIDTH) for token in tokens],
        "positions": [zeros] * 32,
        "kind_head": [zeros] * len(KINDS),
        "role_head": [one_hot(row, WIDTH) for row in range(WIDTH)],
        "layers.0.query_key_value": [zeros] * 3 * WIDTH,
        **{
            f"layers.0.{part}": [zeros] * WIDTH
            for part in ("attention_output", "intermediate", "output")
        },
    }
    tensors = {}
    for name, rows in matrices.items():
        tensors |= {
            f"{name}.weight": rows,
            f"{name}.weight.scale": [1] * len(rows),
            f"{name}.bias": [0] * len(rows),
        }
    for name in ("embedding_norm", "layers.0.attention_norm", "layers.0.output_norm"):
        tensors |= {f"{name}.weight": [1] * WIDTH, f"{name}.bias": zeros}
    tensors["kind_head.bias"] = [20 * (each == kind) for each in KINDS]
    config = {
        "lowercase": True, "vocab_size": len(tokens), "hidden_size": WIDTH,
        "intermediate_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 1,
        "max_position_embeddings": 32, "layer_norm_eps": 1e-12, "kinds": KINDS, "roles": ROLES,
    }  # fmt: skip
    folder.mkdir()
    write_safetensors(folder / "model.safetensors", tensors)
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "vocab.txt").write_text("".join(token + "\n" for token in tokens))


@pytest.mark.parametrize(
    ("problem", "kind", "sentence", "roles", "rule"),
    [
        (LIST, "match", "x1 is not 5", {"7": "object", "not": "not"}, "x[1] != 5"),
        (LIST, "compare", "x1 is under 5", {"7": "object", "under": "below"}, "x[1] < 5"),
        (
            LIST,
            "same",
            "x1, x2 and x3 differ",
            {"differ": "differ"},
            "x[1] != x[2] /\\ x[1] != x[3] /\\ x[2] != x[3]",
        ),
        (LIST, "divisible", "x1 is odd", {"odd": "differ"}, "x[1] mod 2 = 1"),
        (LIST, "chain", "x1, x2 and x3 rise", {}, "x[1] < x[2] /\\ x[2] < x[3]"),
        (LIST, "sum", "x1 and x2 make 9", {"7": "object"}, "x[1] + x[2] = 9"),
        (LIST, "distance", "x1 and x2 are 3 apart", {"7": "amount"}, "abs(x[1] - x[2]) = 3"),
        (
            PLAN,
            "match",
            "Ben does not do nights",
            {"tennis": "object", "not": "not"},
            "forall(d in Day)(roster[Ben, d] != night)",
        ),
        (
            PLAN,
            "count",
            "Ben does at most 2 nights",
            {"tennis": "subject", "7": "amount", "most": "at_most"},
            "count(d in Day)(roster[Ben, d] = night) <= 2",
        ),
    ],
)
def test_kinds_and_roles_become_a_form(tacit, problem, kind, sentence, roles, rule):
    write_folder(tacit.folder / "old", kind, {"alice": "subject", **roles})
    result = tacit("read", tacit.write("p.mzn", problem), "--reader", "old", "--jsonl", sentence)
    best = json.loads(result.stdout)["readings"][0]
    assert "minizinc" not in best["form"]
    models = {"read.mzn": best["rule"], "meant.mzn": rule}
    head = 'include "alldifferent.mzn";\n' + problem
    tacit(
        "compare",
        *(tacit.write(name, f"{head}constraint {text};\n") for name, text in models.items()),
    )
