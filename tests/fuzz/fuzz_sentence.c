// Any sentence gives readings that can be written and read again, or none. The first byte picks
// the problem, and whether an example is on show.
//
// The real encoder takes a second a sentence under the sanitizers, and has its own fuzzer. The one
// below stands in for it, with labels hashed from the words, so that every builder is reached.
#include "../reader/sentences.h"
#include "english/english.h"
#include "reader/frame.h"
#include "reader/link/tokens.h"
#include "reader/reader.h"

enum {
    VOCABULARY_SIZE = 30522
};

struct Encoder {
    Labels kinds, roles;
    Vocabulary *vocabulary;
};

Encoder *encoder_open(const char *folder, GError **error) {
    static Encoder encoder;
    g_autofree char *path = g_build_filename(folder, "vocab.txt", NULL);
    encoder = (Encoder){{(int)g_strv_length((char **)KIND_NAMES), (char **)KIND_NAMES},
                        {(int)g_strv_length((char **)ROLE_NAMES), (char **)ROLE_NAMES},
                        vocabulary_open(path, VOCABULARY_SIZE, true, error)};
    return encoder.vocabulary ? &encoder : NULL;
}

void encoder_free(Encoder *encoder) {
    vocabulary_free(encoder->vocabulary);
}

const Labels *encoder_kinds(const Encoder *encoder) {
    return &encoder->kinds;
}

const Labels *encoder_roles(const Encoder *encoder) {
    return &encoder->roles;
}

const Vocabulary *encoder_vocabulary(const Encoder *encoder) {
    return encoder->vocabulary;
}

Prediction *encoder_predict(const Encoder *encoder, const char *const *words, int word_count,
                            G_GNUC_UNUSED GError **error) {
    int kinds = encoder->kinds.count, roles = encoder->roles.count;
    Prediction *prediction = g_new(Prediction, 1);
    *prediction = (Prediction){g_new0(float, kinds), g_new0(float, word_count *roles)};
    guint hash = 0;
    for (int i = 0; i < word_count; i++) {
        hash = hash * 31 + g_str_hash(words[i]);
        float *row = &prediction->roles[i * roles];
        bool name = is_among(words[i], "alice monday tennis off 7 third");
        row[name ? 1 + hash % 2 : 0] += 0.4F;
        row[hash / 2 % roles] += hash % 3 ? 0.2F : 0.5F;
        row[roles - 3 + (2 * i >= word_count)] += 0.1F;
    }
    prediction->kinds[hash % kinds] += 0.6F;
    prediction->kinds[hash / kinds % kinds] += 0.4F;
    return prediction;
}

void prediction_free(Prediction *prediction) {
    g_free(prediction->kinds);
    g_free(prediction->roles);
    g_free(prediction);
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
    g_autoptr(Readings) readings = reader_read(reader, problem, sentence, shown);
    g_assert_true(!readings->remark || g_utf8_validate(readings->remark, -1, NULL));
    for (guint i = 0; i < readings->rules->len; i++) {
        const Rule *rule = readings->rules->pdata[i];
        g_autofree char *text = minizinc_write_expr(rule->expr);
        g_assert_cmpint(g_utf8_strlen(text, -1), <=, 400);
        const Rule *again = minizinc_read_rule(problem, text, NULL);
        g_assert_true(again && again->term == rule->term);
        g_free(english_rule(problem, rule));
    }
    return 0;
}
