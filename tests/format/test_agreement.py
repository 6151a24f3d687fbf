"""Where tacit and MiniZinc read one file, they agree; and what tacit writes, MiniZinc runs."""

import json
import os
import random
import shutil
import subprocess

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("minizinc"), reason="needs MiniZinc")


def minizinc_count(tacit, text):
    """With the standard library, since Debian's for Gecode is too old for some of its files."""
    command = ["minizinc", "--solver", "gecode", "-G", "std", "-a", tacit.write("theirs.mzn", text)]
    result = subprocess.run(command, cwd=tacit.folder, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr + text
    return len(set(result.stdout.split("----------\n")[:-1]))


def tacit_count(tacit, text, expected):
    result = tacit("solve", tacit.write("ours.mzn", text), "--count", status=0 if expected else 1)
    return int(result.stdout)


def assert_agree(tacit, text):
    expected = minizinc_count(tacit, text)
    assert tacit_count(tacit, text, expected) == expected, text
    return expected


def on_a_list(items, *files):
    includes = "".join(f'include "{name}.mzn";' for name in files)
    return f"{includes} array[1..4] of var 1..4: x; {items}"


BEYOND = [
    on_a_list("constraint circuit(x);", "circuit"),
    on_a_list("constraint subcircuit(x);", "subcircuit"),
    on_a_list(
        "constraint lex_less(x[1..2], x[3..4]) /\\ value_precede(2, 3, x);",
        "lex_less",
        "value_precede",
    ),
    on_a_list(
        "constraint table(x[1..2], [|1, 2|3, 3|4, 1|]) /\\ inverse(x, [x[i] | i in 1..4]);",
        "table",
        "inverse",
    ),
    on_a_list("constraint regular(x, 2, 4, [|1, 2, 2, 0|1, 0, 2, 1|], 1, {1});", "regular"),
    on_a_list(
        "constraint cumulative(x, [2, 1, 2, 1], [1, 2, 1, 1], 2) /\\ nvalue(3, x);",
        "cumulative",
        "nvalue",
    ),
    on_a_list(
        "constraint global_cardinality(x, [1, 2], [x[3], 1]) \\/ increasing(x);",
        "global_cardinality",
        "increasing",
    ),
    on_a_list("var int: total = sum(i in 1..4)(pow(x[i], 2)); constraint total mod 7 = 1;"),
    on_a_list("constraint let {var 0..2: h} in x[1] + h = 2 * x[2] \\/ x[3] < h;"),
    "var set of 1..4: s; var 1..4: n; constraint card(s) = 2 /\\ n in s;",
    "enum E = anon_enum(3); array[E] of var E: x; constraint forall(e in E)(x[e] != e);",
    "float: f = 1.5; var int: n; constraint n >= 0 /\\ n < ceil(3 * f);",
    "array[1..3] of var 1..3: x = [_, 2, _]; constraint x[1] < x[3];",
    on_a_list("constraint x[2] in [{1, 2}, {2}, {3, 4}, {}][x[1]];"),
    on_a_list(
        "constraint sum(i in 1..4 where x[i] > 2)(i) = 5 /\\ forall(i in 1..x[1])(x[i] > 1);"
    ),
    "array[1..2] of var opt 1..3: x; var opt bool: p;"
    "constraint sum(x) = 3 /\\ (p \\/ absent(x[1]));",
]


@pytest.mark.parametrize("text", BEYOND)
def test_beyond_the_subset(tacit, text):
    assert assert_agree(tacit, text)


@pytest.mark.parametrize(
    "text",
    [
        "var 1..3: x; var 1..3: y; predicate p(var 1..2: a, var 1..2: b) = a != b;"
        "constraint p(x, y);",
        "array[1..2] of var 1..3: x; predicate p(array[int] of var 1..2: a) = a[1] != a[2];"
        "constraint not p(x);",
        "array[1..2] of var 1..3: x; constraint all_equal(x);"
        "predicate all_equal(array[int] of var int: a) = a[1] < a[2] - 1;",
        "var 1..3: x; constraint if x > 1 then x = 3 endif;",
    ],
)
def test_within_the_subset(tacit, text):
    assert assert_agree(tacit, text)


def test_a_value_needs_an_else(tacit):
    text = "var 1..3: x; constraint x = if x > 2 then 3 endif;"
    assert "expected a condition" in tacit("solve", tacit.write("m.mzn", text), status=2).stderr


def number(rng, depth):
    if not depth:
        return rng.choice(["x[1]", "x[2]", "x[3]", "y", str(rng.randint(0, 3))])
    a, b = number(rng, depth - 1), number(rng, rng.randrange(depth))
    return rng.choice(
        [
            f"({a} {rng.choice('+-*')} {b})",
            f"({a} {rng.choice(['div', 'mod'])} y)",
            f"{rng.choice(['min', 'max'])}({a}, {b})",
            f"abs({a})",
            f"{rng.choice(['x', 'w'])}[y + x[{rng.randint(1, 3)}]]",
            f"bool2int({condition(rng, depth - 1)})",
            f"if {condition(rng, depth - 1)} then {a} else {b} endif",
        ]
    )


def condition(rng, depth):
    if depth and rng.random() < 0.6:
        sign = rng.choice(["/\\", "\\/", "->", "<->", "xor"])
        return f"({condition(rng, depth - 1)} {sign} not {condition(rng, depth - 1)})"
    a, b = number(rng, depth), number(rng, depth)
    sign = rng.choice(["=", "!=", "<", ">="])
    return rng.choice([f"({a} {sign} {b})"] * 3 + [f"near({a}, y)", f"(y + {a} in {{0, 2, 3}})"])


@pytest.mark.parametrize("seed", range(int(os.environ.get("TACIT_SEEDS", "6"))))
def test_random_rules_agree_flattened_or_not(tacit, seed):
    frame = (
        "array[1..3] of var 0..2: x; var -1..2: y; array[1..3] of int: w = [2, 0, 1];"
        "predicate near(var int: a, var 0..2: b) = abs(a - b) <= 1;"
    )
    rule = condition(random.Random(seed), 3)
    expected = assert_agree(tacit, f"{frame} constraint {rule};")
    flattened = f"{frame} constraint let {{int: one = 1}} in {rule};"
    assert tacit_count(tacit, flattened, expected) == expected, rule


@pytest.mark.parametrize("seed", range(2))
def test_random_automata_agree(tacit, seed):
    rng = random.Random(seed)
    moves = [rng.choice([0, 1, 2, 3, 4, 2, 3, 4]) for _ in range(12)]
    automaton = f"4, 3, array2d(1..4, 1..3, {moves}), {rng.randint(1, 4)}, {{2, 4}}"
    frame = 'include "regular.mzn"; array[1..5] of var 0..4: x;'
    assert assert_agree(tacit, f"{frame} constraint regular(x ++ [x[2]], {automaton});")


def learn(tacit, problem, *rules):
    """The model after the rules are typed, in a session that is opened again for each."""
    for rule in rules:
        lines = [{"tell": {"minizinc": rule}}, {"answer": "stop"}]
        stdin = "".join(json.dumps(line) + "\n" for line in lines)
        arguments = ["--jsonl", "--session", "s.tacit", "-o", "model.mzn"]
        assert '"error"' not in tacit("learn", problem, *arguments, stdin=stdin).stdout
    return tacit.read("model.mzn")


@pytest.mark.parametrize(
    ("text", "rules", "solutions"),
    [
        (BEYOND[0], ["x[1] != 2", "x[2] != 1"], 2),
        (BEYOND[9], ["s_has[1]", "not s_has[2]"], 4),
        (BEYOND[15], ["x_occurs[1]", "x_value[1] < 3 /\\ p_value"], 2),
        (BEYOND[10], ["x['E 1'] = 'E 2'"], 4),
        (
            "enum N = {a, b}; set of int: S = {b}; int: k = a; array[N] of var 0..2: x;"
            "array[0..2] of int: w = [1, 2, 3];"
            "predicate apart(array[int] of var int: v) = alldifferent(v);",
            ["forall(n in S)(w[x[n]] > 1) /\\ x[k] < 2 /\\ apart(x)"],
            3,
        ),
    ],
)
def test_the_written_model_runs(tacit, text, rules, solutions):
    assert assert_agree(tacit, learn(tacit, tacit.write("m.mzn", text), *rules)) == solutions


def test_labels_are_written_without_arithmetic(tacit):
    problem = tacit.write("m.mzn", "enum D = {a, b, c}; array[D] of var D: x;")
    rule = "forall(d, e in D where e = d + 1)(abs(x[d] - x[e]) = 1) /\\ sum(x) > 4"
    model = learn(tacit, problem, rule)
    assert (
        "where d < e /\\ card(d..e) = 2" in model and "x[d] -" not in model.split("constraint")[1]
    )
    assert assert_agree(tacit, model) == 5


def test_a_typed_wish_is_written_without_arithmetic(tacit):
    wish = {"minizinc": "forall(d, e in D where e = d + 1)(x[d] - x[e] < 1)", "wish": "middle"}
    tacit.write("m.mzn", f"enum D = {{a, b, c}}; array[D] of var D: x;\n%@ wish {json.dumps(wish)}")
    objective = tacit("export", "m.mzn", "--to", "minizinc").stdout.split("solve minimize")[1]
    assert "card(d..e) = 2" in objective and "x[d] -" not in objective


def test_an_objective_beyond_the_subset(tacit):
    text = on_a_list(
        "constraint circuit(x); solve maximize let {int: k = 2} in pow(x[1], k) + x[2];", "circuit"
    )
    assert "is 19, which is optimal" in tacit("solve", tacit.write("m.mzn", text)).stdout


def test_only_a_file_includes_its_neighbours(tacit):
    tacit.write("part.mzn", "predicate big(var int: v) = v > 2")
    tacit.write("m.mzn", 'include "part.mzn"; var 1..4: x; constraint big(x);')
    assert tacit("solve", "m.mzn", "--count").stdout == "2\n"
    assert 'part.mzn";' not in tacit("export", "m.mzn", "--to", "minizinc").stdout


def test_errors_beyond_the_subset(tacit):
    tacit.write("m.mzn", "var 1..3: x;\nconstraint let {int: a = 1} in x = b;")
    assert "m.mzn:2:36: MiniZinc says" in tacit("solve", "m.mzn", status=2).stderr
    alone = tacit("solve", "m.mzn", status=2, env=os.environ | {"PATH": str(tacit.folder)})
    assert "'let' is not supported. With MiniZinc installed" in alone.stderr
    tacit.write("m.mzn", "var 0.0..1.0: f;")
    assert "float variables are not supported" in tacit("solve", "m.mzn", status=2).stderr


def test_minizinc_runs_once_on_a_slip_and_twice_for_a_whole_session(tacit):
    spy = tacit.folder / tacit.write("minizinc", f'#!/bin/sh\necho >>"{tacit.folder}/runs"\n')
    spy.write_text(spy.read_text() + f'exec "{shutil.which("minizinc")}" "$@"\n')
    spy.chmod(0o755)
    env = os.environ | {"PATH": f"{tacit.folder}:{os.environ['PATH']}"}
    tacit("solve", tacit.write("m.mzn", "var 1..3: x; constraint x = y;"), status=2, env=env)
    assert len(tacit.read("runs")) == 1
    tacit("learn", tacit.write("m.mzn", BEYOND[0]), "--jsonl", stdin='{"answer": "stop"}', env=env)
    assert len(tacit.read("runs")) == 1 + 2


# Two choices of the local variables suit some solutions, and none suits x = [1, 1, 2].
OPEN = """array[1..3] of var 1..4: x;
constraint let {var 1..3: a; var 0..2: b} in a * a + b = x[1] + x[2] /\\ a + b > x[3];"""


def test_open_local_variables_are_hidden(tacit):
    count = assert_agree(tacit, OPEN)
    listed = tacit("solve", "ours.mzn", "-n", "99", "--csv").stdout
    assert "helper" not in listed
    assert len(set(listed.splitlines())) == len(listed.splitlines()) == 1 + count
    tacit("check", "ours.mzn", tacit.write("all.csv", listed))
    tacit.write("t.csv", "x[1],x[2],x[3]\n1,1,2\n")
    assert "at line 2" in tacit("check", "ours.mzn", "t.csv", status=1).stdout
    assert "1 change, proved" in tacit("solve", "ours.mzn", "--near", "t.csv").stdout
    assert tacit("solve", "ours.mzn", "--solver", "gecode", "--csv").stdout.split()[1] in listed
    tacit.write("none.mzn", OPEN + "constraint x[1] + x[2] = 2 /\\ x[3] = 2;")
    assert "hold: what the file" in tacit("solve", "none.mzn", "--least-broken", status=1).stderr


def test_models_with_open_local_variables_are_compared(tacit):
    plain = "array[1..3] of var 1..4: x; constraint exists(a in 1..3, b in 0..2)"
    tacit.write("same.mzn", plain + "(a * a + b = x[1] + x[2] /\\ a + b > x[3]);")
    tacit.write("more.mzn", plain + "(a * a + b = x[1] + x[2] /\\ a + b >= x[3]);")
    tacit("compare", tacit.write("m.mzn", OPEN), "same.mzn")
    assert "at line 2" in tacit("compare", "m.mzn", "more.mzn", status=1).stdout


@pytest.mark.parametrize("algorithm", ["auto", "llmacq", "acqnogoods", "quacq2", "conacq2"])
def test_learning_beside_open_local_variables(tacit, algorithm):
    tacit.write("target.mzn", OPEN + "constraint x[1] != x[3]; constraint x[2] >= x[3];")
    arguments = ["--simulate", "target.mzn", "--algorithm", algorithm, "-o", "model.mzn"]
    assert "helper" not in tacit("learn", tacit.write("m.mzn", OPEN), *arguments).stderr
    tacit("compare", "model.mzn", "target.mzn")


def test_a_target_may_have_open_local_variables(tacit):
    said = tacit(
        "bench", tacit.write("m.mzn", OPEN), "--algorithm=acqnogoods", "--runs=2", "--typed"
    ).stdout
    assert said.splitlines()[1].split()[2:4] == ["2/2", "2/2"]  # right, and proved


@pytest.mark.parametrize(
    ("own", "form"),
    [
        ("predicate all_equal(array[int] of var int: a) = a[1] < a[2];", "same"),
        ("predicate all_different(array[int] of var int: a) = a[1] < a[2];", "different"),
        ("predicate all_equal(array[int] of var int: a) = let {int: k = 1} in a[k] < 2;", "same"),
    ],
)
def test_new_rules_are_not_captured_by_the_files_predicates(tacit, own, form):
    lines = [{"tell": {form: {"value": "x"}, "across": ["Seat"]}}, {"answer": "stop"}]
    problem = tacit.write("m.mzn", f"set of int: Seat = 1..3; array[Seat] of var 1..3: x; {own}")
    for told in (lines, lines[1:]):
        stdin = "".join(json.dumps(line) + "\n" for line in told)
        tacit("learn", problem, "--jsonl", "--session", "s.tacit", "-o", "model.mzn", stdin=stdin)
    assert assert_agree(tacit, tacit.read("model.mzn")) == {"same": 3, "different": 6}[form]


def test_data_as_json(tacit):
    tacit.write(
        "m.mzn",
        "enum E; int: n; E: e; array[0..1, int] of int: w; array[E] of set of int: s; bool: b;"
        "array[E] of var 1..n: x;"
        "constraint forall(i in E)(x[i] in s[i]) /\\ x[e] > w[1, 1] /\\ b;",
    )
    data = {"E": ["a", {"e": "b c"}], "n": 9, "e": "b c", "w": [[9, 9], [2, 9]], "b": True}
    tacit.write("d.json", json.dumps(data | {"s": [[1, 2], {"set": [1, [3, 5], 9]}], "other": 1}))
    assert assert_agree(tacit, tacit("export", "m.mzn", "d.json", "--to", "minizinc").stdout) == 8
    tacit.write("d.json", '{"w": [[1, 2], [3]]}')
    assert 'd.json: the value of "w"' in tacit("solve", "m.mzn", "d.json", status=2).stderr
    tacit.write("d.json", '{"n": }')
    assert "d.json:1:7" in tacit("solve", "m.mzn", "d.json", status=2).stderr


def test_a_broken_flattened_rule_is_named_by_its_line(tacit):
    tacit.write("t.csv", "x[1],x[2],x[3],x[4]\n1,2,3,4\n")
    said = tacit("check", tacit.write("m.mzn", BEYOND[0]), "t.csv", status=1).stdout
    assert "This must hold: what the file requires at line 1." in said


def test_a_large_table_gets_a_search_hint(tacit):
    tacit.write("m.mzn", "enum E = {a, b}; array[1..20, 1..25] of var E: x;")
    model = tacit("export", "m.mzn", "--to", "minizinc").stdout
    assert "dom_w_deg" in model
    assert assert_agree(tacit, model + "constraint forall(v in x)(v = x[1, 1]);") == 2
