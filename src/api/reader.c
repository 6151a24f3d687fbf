#include "api/api.h"

#include "session/describe.h"
#include "session/told.h"

struct tacit_reader {
    Interpreter *interpreter;
};

tacit_reader *tacit_reader_open(const char *folder, tacit_error **error) {
    GError *fault = NULL;
    tacit_reader reader = {interpreter_new(folder, &fault)};
    return api_report(fault, error) ? g_memdup2(&reader, sizeof reader) : NULL;
}

void tacit_reader_free(tacit_reader *reader) {
    if (reader)
        interpreter_free(reader->interpreter);
    g_free(reader);
}

bool tacit_reader_use_llm(tacit_reader *reader, const char *url, const char *model,
                          tacit_error **error) {
    GError *fault = NULL;
    interpreter_use_llm(reader->interpreter, url, model, &fault);
    return api_report(fault, error);
}

char *api_read(Interpreter *interpreter, Problem *problem, const History *history,
               const char *sentence, const int *shown, tacit_error **error) {
    GError *fault = NULL;
    if (!words_check(sentence, &fault))
        return api_json(NULL, fault, error);
    ReadContext context = history ? told_context(history, shown) : (ReadContext){.shown = shown};
    g_autoptr(Readings) readings = interpreter_read(interpreter, problem, sentence, context);
    json_t *result = describe_readings(problem, history ? history->entries : NULL, readings, shown);
    g_auto(GStrv) sentences = interpreter_split(problem, sentence);
    json_t *parts = sentences[1] ? json_array() : NULL;
    for (char **part = sentences; parts && *part; part++)
        json_array_append_new(parts, json_string(*part));
    json_object_set_new(result, "parts", parts);
    return api_json(result, NULL, error);
}

char *tacit_reader_read(tacit_reader *reader, tacit_problem *problem, const char *sentence,
                        tacit_error **error) {
    return api_read(reader->interpreter, problem->problem, NULL, sentence, NULL, error);
}
