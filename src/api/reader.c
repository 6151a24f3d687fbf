#include "api/api.h"

#include "session/describe.h"
#include "session/interpreter.h"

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

char *api_read(Interpreter *interpreter, Problem *problem, const char *sentence, const int *shown,
               tacit_error **error) {
    GError *fault = NULL;
    if (!words_check(sentence, &fault))
        return api_json(NULL, fault, error);
    g_autoptr(Readings) readings = interpreter_read(interpreter, problem, sentence, shown);
    return api_json(describe_readings(problem, readings, shown), NULL, error);
}

char *tacit_reader_read(tacit_reader *reader, tacit_problem *problem, const char *sentence,
                        tacit_error **error) {
    return api_read(reader->interpreter, problem->problem, sentence, NULL, error);
}
