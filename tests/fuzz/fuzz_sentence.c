// Any sentence gives readings that can be written and read again, or none. The first byte picks
// the problem, and whether an example is on show.
//
// The real network takes a second a sentence under the sanitizers, and has its own fuzzer. The
// search below stands in for it, with sketches drawn from the words' hash.
#include "../reader/sketches.h"
#include "english/english.h"
#include "reader/reader.h"
#include "reader/search.h"

bool search_check_model(G_GNUC_UNUSED const Encoder *encoder, G_GNUC_UNUSED const char *folder,
                        G_GNUC_UNUSED GError **error) {
    return true;
}

GArray *search_sketches(G_GNUC_UNUSED const Encoder *encoder, const Words *words,
                        G_GNUC_UNUSED GError **error) {
    guint hash = 0;
    for (int i = 0; i < words->count; i++)
        hash = hash * 31 + g_str_hash(words->words[i].text);
    g_autoptr(GRand) random = g_rand_new_with_seed(hash);
    GArray *sketches = g_array_new(false, false, sizeof(Sketch));
    for (int i = 0; i < 4; i++) {
        Sketch sketch = random_sketch(random, words);
        g_array_append_val(sketches, sketch);
    }
    return sketches;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const PROBLEMS[] = {ROSTER, PLAN,  FLAGS, TIMETABLE, HOURS, ORDER,
                                           PLACES, EXAMS, PETS,  CLUES,     LIST,  GRID};
    static Reader *reader;
    if (!reader)
        reader = reader_open(MODEL_FOLDER, NULL);
    g_assert_nonnull(reader);
    if (!size)
        return 0;
    const char *declarations = PROBLEMS[data[0] / 2 % G_N_ELEMENTS(PROBLEMS)];
    g_autoptr(Problem) problem = minizinc_read_text("fuzz.mzn", declarations, NULL, NULL, NULL);
    g_autofree int *shown = data[0] % 2 ? example_new(problem) : NULL;
    for (VarId v = 0; shown && v < problem->variable_count; v++)
        shown[v] =
            set_member(problem->variables[v].domain, v / 2 % problem->variables[v].domain->size);
    g_autofree char *sentence = g_strndup((const char *)data + 1, size - 1);
    g_autoptr(Readings) readings =
        reader_read(reader, problem, sentence, (ReadContext){.shown = shown});
    g_assert_true(!readings->remark || g_utf8_validate(readings->remark, -1, NULL));
    for (guint i = 0; i < readings->rules->len; i++) {
        const Rule *rule = readings->rules->pdata[i];
        g_autofree char *text = minizinc_write_expr(rule->expr);
        const Rule *again = minizinc_read_rule(problem, text, NULL);
        g_assert_true(again && again->term == rule->term);
        g_free(english_rule(problem, rule));
    }
    return 0;
}
