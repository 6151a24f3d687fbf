// tacit prefer: weighs a model's wishes by asking which of two tables is better.
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/page.h"
#include "cli/reports.h"
#include "cli/tables.h"

static const Usage USAGE = {
    "MODEL.mzn [DATA.dzn]",
    "Learn how much each wish matters to you, from which of two tables you prefer,\n"
    "and write the model with those weights. You may stop at any question.",
    "Example:\n  tacit prefer ward.mzn -o weighed.mzn",
};

static void print_side(const json_t *difference, size_t side) {
    json_int_t amount =
        json_integer_value(json_array_get(json_object_get(difference, "amounts"), side));
    g_autofree char *who = list_names(json_array_get(json_object_get(difference, "who"), side));
    g_autofree char *lead = g_strdup_printf("      %zu: ", side + 1);
    if (!amount)
        page_say(stderr, STYLE_PLAIN, lead, "met");
    else
        page_say(stderr, STYLE_WARNING, lead, "missed by %" JSON_INTEGER_FORMAT "%s%s", amount,
                 *who ? ", for " : "", who);
}

static void print_question(const json_t *question, size_t number, gint64 most) {
    const json_t *differences = json_object_get(question, "differences");
    fputc('\n', stderr);
    page_say(stderr, STYLE_STRONG, "",
             "Question %zu of at most %" G_GINT64_FORMAT
             ". Tables 1 and 2 keep every rule, and differ on these wishes:",
             number, most);
    for (size_t i = 0; i < json_array_size(differences); i++) {
        page_say(stderr, STYLE_RULE, "  - ", "%s", text_at(json_array_get(differences, i), "text"));
        print_side(json_array_get(differences, i), 0);
        print_side(json_array_get(differences, i), 1);
    }
}

// One of `REPLIES`. The end of the input, and Ctrl-C, are "stop".
static const char *read_reply(tacit_problem *problem, const json_t *question, bool jsonl) {
    static const char *const REPLIES[] = {"1", "2", "same", "undo", "stop"};
    for (;;) {
        if (!jsonl)
            page_say(stderr, STYLE_PLAIN, "",
                     "Which is better? Type 1, 2, same, show, undo or stop.");
        g_autofree char *line = input_line();
        if (!line)
            return "stop";
        json_auto_t *json = jsonl ? json_loads(line, 0, NULL) : NULL;
        const char *said = jsonl ? text_at(json, "answer") : g_strstrip(line);
        for (size_t i = 0; said && i < G_N_ELEMENTS(REPLIES); i++)
            if (!g_ascii_strcasecmp(said, REPLIES[i]))
                return REPLIES[i];
        json_auto_t *refusal = json_pack(
            "{s:s}", "error", "\"answer\" must be \"1\", \"2\", \"same\", \"undo\" or \"stop\"");
        if (jsonl && !put_json_line(refusal))
            return "stop";
        json_auto_t *layout =
            !jsonl && !g_ascii_strcasecmp(said, "show") ? read_layout(problem) : NULL;
        for (size_t side = 0; layout && side < 2; side++) {
            page_say(stderr, STYLE_STRONG, "", "Table %zu", side + 1);
            print_tables(stderr, layout, json_array_get(json_object_get(question, "tables"), side));
        }
    }
}

// Changes `answers` by the user's reply. False when that is to stop.
static bool ask(tacit_problem *problem, json_t *question, json_t *answers, gint64 most,
                bool jsonl) {
    json_object_set_new(question, "ask", json_string("comparison"));
    if (!jsonl)
        print_question(question, json_array_size(answers) + 1, most);
    const char *reply =
        !jsonl || put_json_line(question) ? read_reply(problem, question, jsonl) : "stop";
    const json_t *amounts = json_object_get(question, "amounts");
    bool second = g_str_equal(reply, "2");
    if (g_str_equal(reply, "undo"))
        json_array_remove(answers, json_array_size(answers) - 1);
    else if (!g_str_equal(reply, "stop"))
        json_array_append_new(answers, json_pack("{s:O, s:O, s:b}", "better",
                                                 json_array_get(amounts, second), "worse",
                                                 json_array_get(amounts, !second), "same",
                                                 g_str_equal(reply, "same")));
    return !g_str_equal(reply, "stop");
}

static bool is_wanted(const char *report G_GNUC_UNUSED, void *data G_GNUC_UNUSED) {
    return !interrupted();
}

static void print_weights(const json_t *wishes, size_t answers) {
    if (!answers)
        page_say(stderr, STYLE_PLAIN, "", "The weights stay as they are.%s",
                 json_array_size(wishes) < 2 ? " It takes two wishes to weigh one against another."
                                             : "");
    for (size_t i = 0; answers && i < json_array_size(wishes); i++)
        page_say(stderr, STYLE_RULE, "  - ", "%s", text_at(json_array_get(wishes, i), "text"));
}

int command_prefer(int argc, char **argv) {
    g_autofree char *output = NULL;
    gint64 most = 15, seed = 0;
    gboolean jsonl = false;
    const GOptionEntry entries[] = {
        OUTPUT_OPTION(&output),
        {"questions", 'n', 0, G_OPTION_ARG_INT64, &most, "Ask at most N questions (default 15)",
         "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Vary the questions", "N"},
        {"jsonl", 0, 0, G_OPTION_ARG_NONE, &jsonl, "Ask a program, in JSON lines", NULL},
        G_OPTION_ENTRY_NULL,
    };
    char **operands = parse_arguments(argc, argv, &USAGE, entries);
    if (operands && (most < 1 || most > 100) && !complain_of_usage("-n must be from 1 to 100"))
        return STATUS_BAD_INPUT;
    g_autoptr(tacit_problem) problem = operands ? take_problem(&operands) : NULL;
    if (!problem || !no_more_operands(operands))
        return STATUS_BAD_INPUT;
    catch_interrupts();
    json_auto_t *answers = json_array(), *result = NULL;
    json_auto_t *request = json_pack("{s:O, s:I}", "answers", answers, "seed", (json_int_t)seed);
    do {
        g_autofree char *text = json_dumps(request, 0);
        g_autoptr(tacit_error) error = NULL;
        json_decref(result);
        if (!(result =
                  take_json(tacit_problem_prefer(problem, text, is_wanted, NULL, &error), &error)))
            return STATUS_BAD_INPUT;
    } while ((gint64)json_array_size(answers) < most && json_object_get(result, "question") &&
             ask(problem, json_object_get(result, "question"), answers, most, jsonl));
    json_object_del(result, "question");
    json_object_set_new(result, "done", json_string("weighed"));
    if (!jsonl)
        print_weights(json_object_get(result, "wishes"), json_array_size(answers));
    bool written = (!output || write_file(output, text_at(result, "model"))) &&
                   (jsonl ? put_json_line(result) : output || put_result(text_at(result, "model")));
    return written ? STATUS_DONE : STATUS_BAD_INPUT;
}
