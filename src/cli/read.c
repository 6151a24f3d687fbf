#include "cli/commands.h"
#include "cli/common.h"
#include "cli/input.h"
#include "cli/page.h"
#include "cli/reading.h"

static const Usage USAGE = {
    "PROBLEM.mzn [DATA.dzn] [SENTENCE]",
    "Show the rules that a sentence may mean, best first. Without SENTENCE, read one\n"
    "a line from standard input.",
    "Example:\n  tacit read ward.mzn \"Ben doesn't do nights\"",
};

static void print_readings(const json_t *layout, const json_t *result) {
    const char *defines = text_at(json_object_get(result, "definition"), "text");
    const json_t *readings = json_object_get(result, "readings");
    for (size_t i = 0; i < json_array_size(readings); i++) {
        g_autofree char *lead = g_strdup_printf("%zu. ", i + 1);
        page_rule(stdout, lead, json_array_get(readings, i));
        print_reading_notes(stdout, i ? NULL : layout, json_array_get(readings, i));
    }
    if (defines)
        page_say(stdout, STYLE_PLAIN, "", "A definition: %s", defines);
    else if (json_array_size(readings) == 0)
        page_say(stdout, STYLE_PLAIN, "", "I could not read that as a rule.");
    if (text_at(result, "remark"))
        page_say(stdout, STYLE_PLAIN, "", "%s", text_at(result, "remark"));
}

static int read_sentence(tacit_reader *reader, tacit_problem *problem, const char *sentence,
                         bool jsonl) {
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *result = take_json(tacit_reader_read(reader, problem, sentence, &error), &error);
    if (error) // the lines that go out stay in step with those that come in
        result = json_pack("{s:[], s:s}", "readings", "error", tacit_error_message(error));
    const json_t *parts = jsonl ? NULL : json_object_get(result, "parts");
    int status = STATUS_DONE;
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const char *part = json_string_value(json_array_get(parts, i));
        page_say(stdout, STYLE_PLAIN, "> ", "%s", part);
        int own = read_sentence(reader, problem, part, false);
        status = MAX(status, own);
    }
    if (parts)
        return status;
    json_auto_t *layout = jsonl ? NULL : take_json(tacit_problem_layout(problem, NULL), NULL);
    if (!jsonl && !error)
        print_readings(layout, result);
    if (!(jsonl ? put_json_line(result) : put_result("")) || error)
        return STATUS_BAD_INPUT;
    bool has_reading = json_array_size(json_object_get(result, "readings")) > 0 ||
                       json_object_get(result, "definition");
    return has_reading || jsonl ? STATUS_DONE : STATUS_NEGATIVE;
}

static int read_lines(tacit_reader *reader, tacit_problem *problem, bool jsonl) {
    int status = STATUS_DONE;
    for (char *line; !ferror(stdout) && (line = input_line()); g_free(line)) {
        if (!jsonl && !*g_strstrip(line))
            continue;
        if (!jsonl)
            page_say(stdout, STYLE_PLAIN, "> ", "%.4000s", line);
        if (read_sentence(reader, problem, line, jsonl) == STATUS_BAD_INPUT)
            status = STATUS_BAD_INPUT;
    }
    return status;
}

int command_read(int argc, char **argv) {
    gboolean jsonl = false;
    g_autofree char *folder = NULL, *llm = NULL, *model = NULL;
    const GOptionEntry entries[] = {
        {"jsonl", 0, 0, G_OPTION_ARG_NONE, &jsonl, "Write a line of JSON for each sentence", NULL},
        {"reader", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Read with the model in DIR", "DIR"},
        {"llm", 0, 0, G_OPTION_ARG_STRING, &llm, "When unsure, ask this OpenAI-compatible server",
         "URL"},
        {"llm-model", 0, 0, G_OPTION_ARG_STRING, &model,
         "The model to ask there; the key is $TACIT_LLM_KEY", "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    char **operands = parse_arguments(argc, argv, &USAGE, entries);
    g_autoptr(tacit_problem) problem = operands ? take_problem(&operands) : NULL;
    if (!problem)
        return STATUS_BAD_INPUT;
    if (operands[0] && operands[1]) {
        complain_of_usage("put the sentence in quotes, as one argument");
        return STATUS_BAD_INPUT;
    }
    g_autoptr(tacit_error) error = NULL;
    g_autoptr(tacit_reader) reader = tacit_reader_open(folder, &error);
    if (!reader || !tacit_reader_use_llm(reader, llm, model, &error)) {
        complain_of(error);
        return STATUS_BAD_INPUT;
    }
    return *operands ? read_sentence(reader, problem, *operands, jsonl)
                     : read_lines(reader, problem, jsonl);
}
