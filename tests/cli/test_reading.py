"""Lists, definitions, doubt, cases and clashes, and a language model behind a mock server."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import jsonschema
import pytest

PLAN = """enum Nurse = {Anna, Ben, 'José Roy'};
enum Day = {Mon, Tue, Wed};
enum Shift = {LD, night, off};
array[Nurse, Day] of var Shift: roster;
"""
YES, NO, UNDO = ({"answer": word} for word in ("yes", "no", "undo"))
UNSURE = "Ben can't do nights, he is only 17"


@pytest.fixture
def talk(tacit):
    """The steps that come after each line, and then the ending."""
    tacit.write("plan.mzn", PLAN)

    def run(*lines, options=()):
        text = "".join(json.dumps(line) + "\n" for line in [*lines, {"answer": "stop"}])
        output = tacit("learn", "plan.mzn", "--jsonl", *options, stdin=text).stdout
        return [json.loads(line) for line in output.splitlines()][1:]

    return run


@pytest.fixture
def read(tacit):
    def run(sentence, *options, problem=PLAN):
        tacit.write("read.mzn", problem)
        return json.loads(tacit("read", "read.mzn", "--jsonl", *options, sentence).stdout)

    return run


def test_a_list_is_confirmed_one_by_one(talk):
    listed = (
        "Our rules:\n1. Ben can't do nights\n2. Anna is off on Monday\n- Someone must be on nights"
    )
    first, second, third, after, ending = talk({"tell": listed}, YES, YES, YES)
    assert [step["words"] for step in (first, second, third)] == [
        "Ben can't do nights",
        "Anna is off on Monday",
        "Someone must be on nights",
    ]
    assert '"Our rules:"' in first["remark"]
    assert "words" not in after
    assert all(step["rule"] in ending["model"] for step in (first, second, third))


def test_a_better_wording_keeps_the_rest_of_a_list(talk):
    listed = {"tell": "Ben can't do nights. Anna is off on Monday."}
    _, better, rest, _ = talk(listed, {"tell": "Ben can't work on Tuesday"}, YES)
    assert (better["words"], rest["words"]) == (
        "Ben can't work on Tuesday",
        "Anna is off on Monday.",
    )


def test_the_same_for_another_person(talk):
    *_, question, _ = talk({"tell": "Ben can't do nights"}, YES, {"tell": "The same for Anna"})
    assert question["form"] == {"none": {"Nurse": "Anna", "Shift": "night"}}


@pytest.mark.parametrize(
    ("sentence", "definition", "correction"),
    [
        (
            "Seniors don't do nights",
            "Anna and Ben are seniors",
            {"groups": {"seniors": {"of": "Nurse", "members": ["Anna", "Ben"]}}},
        ),
        (
            "Ben works at most 20 hours",
            "A night is 10.5 hours",
            {"facts": {"hours": {"of": "Shift", "values": {"night": 10.5}}}},
        ),
        (
            "Ben can't do twilights",
            "LD means twilight",
            {"dimensions": {"Shift": {"names": {"LD": ["twilight"]}}}},
        ),
    ],
)
def test_an_unknown_word_is_asked_for_and_the_sentence_read_again(
    talk, sentence, definition, correction
):
    refusal, question, again, _, ending = talk({"tell": sentence}, {"tell": definition}, YES, YES)
    assert "I will read your sentence again" in refusal["error"]
    assert question["definition"] == correction
    assert again["words"] == sentence
    assert again["rule"] in ending["model"]
    assert "%@ schema" in ending["model"]


def test_a_definition_outlives_a_restart_and_can_be_undone(talk):
    options = ("--session", "kept.tacit")
    talk({"tell": "Anna and Ben are seniors"}, YES, options=options)
    question, _ = talk({"tell": "Seniors don't do nights"}, options=options)
    assert question["form"]["none"]["Nurse"] == {"group": "seniors"}
    assert "%@ schema" not in talk(UNDO, UNDO, options=options)[-1]["model"]


def test_a_refused_or_broken_definition_changes_nothing(talk):
    broken = {"define": {"groups": {"Senior": {"of": "Nurse", "members": ["Zed"]}}}}
    _, after, refusal, ending = talk({"tell": "Anna and Ben are seniors"}, NO, broken)
    assert "definition" not in after
    assert "Zed" in refusal["error"]
    assert "%@ schema" not in ending["model"]


@pytest.mark.parametrize(
    "sentence",
    ["Ben can't do nights", "At least 2 on nights every day", "Nobody works 3 days in a row"],
)
def test_a_case_shows_what_a_reading_forbids_and_allows(tacit, read, sentence):
    best = read(sentence)["readings"][0]
    forbids, allows = best["case"]["forbids"], best["case"]["allows"]
    assert forbids.keys() == allows.keys()
    assert sum(forbids[cell] != allows[cell] for cell in forbids) == 1
    for values, status in ((forbids, 1), (allows, 0)):
        fixed = "".join(f"constraint {cell} = {value};\n" for cell, value in values.items())
        rules = f"{fixed}constraint {best['rule']};\n".replace("[José Roy", "['José Roy'")
        tacit("solve", tacit.write("case.mzn", PLAN + rules), status=status)


def test_a_doubt_reaches_the_question_and_the_terminal(tacit, talk):
    assert talk({"tell": UNSURE})[0]["doubt"] == 'I have not used "17".'
    shown = tacit("learn", "plan.mzn", stdin=f"tell {UNSURE}\nstop\n").stderr
    assert 'I have not used "17".' in shown
    assert "It rules out roster[Ben,Mon] = night." in shown


def test_a_rule_that_cannot_be_met_is_offered_with_its_clash(read):
    problem = PLAN.replace("array[Nurse, Day] of var Shift", "array[Day, Shift] of var Nurse")
    best = read("Nobody works more than 2 shifts", problem=problem)["readings"][0]
    assert (best["form"]["at_most"], best["clash"]["rules"]) == (2, [])


def test_a_clash_names_the_known_rule_or_the_table(talk):
    *_, question, _ = talk(
        {"tell": "Ben can't do nights"}, YES, {"tell": "Ben is on nights on Monday"}
    )
    assert [rule["form"] for rule in question["clash"]["rules"]] == [
        {"none": {"Nurse": "Ben", "Shift": "night"}}
    ]
    table = "Nurse,Mon,Tue,Wed\nAnna,LD,LD,off\nBen,night,off,off\nJosé Roy,off,LD,LD\n"
    _, question, _ = talk({"examples": table, "name": "may.csv"}, {"tell": "Ben can't do nights"})
    assert "may.csv" in question["clash"]["text"]


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        status, message = self.server.reply
        if status is None:
            self.server.finished.wait()
            return
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("TACIT_LLM_KEY", "sesame")
    with HTTPServer(("127.0.0.1", 0), Model) as mock:
        mock.requests, mock.finished = [], threading.Event()
        mock.reply = 200, {"content": '{"none": {"Nurse": "Person2", "Day": "Mon"}}'}
        mock.options = ("--llm", f"http://127.0.0.1:{mock.server_port}/v1", "--llm-model", "mock")
        threading.Thread(target=mock.serve_forever, args=(0.01,)).start()
        yield mock
        mock.finished.set()
        mock.shutdown()


def test_a_model_is_asked_only_when_the_reader_is_unsure(read, server):
    read(UNSURE)
    read("Ben can't do nights", *server.options)
    assert not server.requests
    best, own, *_ = read(UNSURE + ", says josé roy to Matron", *server.options)["readings"]
    assert (best["by"], best["form"]) == ("llm", {"none": {"Nurse": "Ben", "Day": "Mon"}})
    assert best["doubt"]
    assert "by" not in own
    [(path, authorization, body)] = server.requests
    assert (path, authorization) == ("/v1/chat/completions", "Bearer sesame")
    request = json.loads(body)
    assert request["model"] == "mock"
    schema = request["response_format"]["json_schema"]["schema"]
    assert "$ref" not in schema
    allows = jsonschema.Draft202012Validator(schema).is_valid
    assert allows({"none": {"Nurse": "Person2", "Day": {"weekday": "Mon"}}, "each": ["Day"]})
    assert not allows({"none": {"Nurse": "Nurse"}})
    assert not allows({"none": {}, "each": ["day"]})
    said = json.dumps(request, ensure_ascii=False).lower()
    assert not [name for name in ("anna", "ben", "josé", "roy", "matron") if name in said]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((500, {}), "status 500"),
        ((200, {"refusal": "no"}), "declined"),
        ((200, {"content": "Sure!"}), "no rule form"),
        ((200, {"content": '{"none": {"Nurse": "Zed"}}'}), "Zed"),
        ((None, None), "within 1 s"),
    ],
)
def test_a_failing_model_leaves_the_readers_own_reading(read, server, monkeypatch, reply, cause):
    monkeypatch.setenv("TACIT_LLM_SECONDS", "1" if reply[0] is None else "60")
    server.reply = reply
    result = read(UNSURE, *server.options)
    assert result["readings"] == read(UNSURE)["readings"]
    assert cause in result["remark"]


def test_a_session_asks_once_and_does_not_store_the_server(tacit, talk, server):
    question, _, ending = talk(
        {"tell": UNSURE}, YES, options=(*server.options, "--session", "s.tacit")
    )
    assert question["by"] == "llm"
    assert question["rule"] in ending["model"]
    assert len(server.requests) == 1
    assert b"127.0.0.1" not in (tacit.folder / "s.tacit").read_bytes()


def test_bad_settings_for_a_model_are_refused(tacit):
    tacit.write("plan.mzn", PLAN)
    assert "http" in tacit("read", "plan.mzn", "--llm", "nowhere", "x", status=2).stderr
    assert (
        "llm-model"
        in tacit("read", "plan.mzn", "--llm", "http://127.0.0.1:1", "x", status=2).stderr
    )
