#include "reader/reader.h"

#include "model/form.h"
#include "reader/attempt.h"
#include "reader/candidates.h"

#include "reader/link/names.h"
#include "reader/search.h"

enum {
    MAX_SENTENCE_LENGTH = 1000, // characters
    MAX_READINGS = 4,
};

static const double READINGS_WIDTH = 4.5; // nats from the best candidate

static const double SURELY_NO_RULE = 0.3; // nats

struct Reader {
    Encoder *encoder;
};

Reader *reader_open(const char *folder, GError **error) {
    g_autoptr(Encoder) encoder = encoder_open(folder, error);
    if (!encoder || !search_check_model(encoder, folder, error))
        return NULL;
    return g_memdup2(&(Reader){g_steal_pointer(&encoder)}, sizeof(Reader));
}

void reader_free(Reader *reader) {
    if (reader)
        encoder_free(reader->encoder);
    g_free(reader);
}

static void ask_about(Readings *readings, const Lexicon *lexicon, const Word *word) {
    const Name *nearest = lexicon_nearest(lexicon, word->text, INT_MAX);
    readings->unknown = word_typed(word);
    readings->remark = g_strdup_printf(
        "\"%s\" is not a name in this problem.%s%s%s What does it mean?", readings->unknown,
        nearest ? " The nearest is \"" : "", nearest ? nearest->name : "", nearest ? "\"." : "");
}

static int find_rule(const GPtrArray *rules, const Rule *rule) {
    for (guint i = 0; i < rules->len; i++) {
        const Rule *other = rules->pdata[i];
        if (other->term == rule->term && !other->weight == !rule->weight)
            return (int)i;
    }
    return -1;
}

static void list_rules(Readings *readings, Problem *problem, const GArray *candidates,
                       const Words *words) {
    const RankedForm *best = &g_array_index(candidates, RankedForm, 0);
    Truth truth = term_judge(best->rule->term, NULL);
    if (truth != TRUTH_OPEN)
        readings->remark =
            g_strdup(truth == TRUTH_TRUE ? "As I read it, that holds whatever the values are."
                                         : "No values of the variables could meet that rule.");
    // What the user said is not passed over for something that can be met.
    if (best->rule->term->op == TERM_CONSTANT)
        return;
    for (const RankedForm *each = best;
         each < best + candidates->len && readings->rules->len < MAX_READINGS; each++) {
        if (!each->rule || each->cost > best->cost + READINGS_WIDTH ||
            each->rule->term->op == TERM_CONSTANT || find_rule(readings->rules, each->rule) >= 0)
            continue;
        Rule *rule = problem_copy(problem, each->rule, sizeof *rule);
        g_autofree char *doubt = candidate_doubt(candidates, each, words);
        rule->doubt = doubt ? problem_string(problem, doubt) : NULL;
        g_ptr_array_add(readings->rules, rule);
    }
}

static void read_words(Readings *readings, const Reader *reader, Problem *problem,
                       const Lexicon *lexicon, Words *words, ReadContext context, GError **error) {
    g_auto(Attempt) attempt =
        attempt_reading(reader->encoder, problem, lexicon, words, context, error);
    const GArray *candidates = attempt.candidates;
    if (!candidates || !candidates->len)
        return;
    RankedForm *best = &g_array_index(candidates, RankedForm, 0);
    if (best->rule) {
        list_rules(readings, problem, candidates, words);
    } else if (best->filled.definition) {
        readings->definition = json_incref(best->filled.definition);
        readings->defines = g_strdup(best->filled.defines);
    } else if (best->filled.unknown >= 0) {
        ask_about(readings, lexicon, &words->words[best->filled.unknown]);
    } else {
        readings->remark = g_strdup(best->filled.fault);
        readings->unknown = g_strdup(best->filled.missing);
        readings->no_rule = !best->sketch->count && best->cost < SURELY_NO_RULE;
    }
}

static bool is_unsure(const Readings *readings) {
    if (readings->rules->len)
        return ((const Rule *)readings->rules->pdata[0])->doubt;
    return !readings->definition && !readings->unknown && !readings->no_rule;
}

// Its rule comes first and is doubted, unless the reader had the same.
static void ask_llm(Readings *readings, Llm *llm, Problem *problem, const char *sentence,
                    const Words *words) {
    g_autoptr(GError) error = NULL;
    json_auto_t *form = llm_read(llm, problem, sentence, words, &error);
    const Rule *given = form ? form_rule(problem, form, &error) : NULL;
    if (!given || given->term->op == TERM_CONSTANT) {
        g_autofree char *earlier = readings->remark;
        readings->remark = g_strdup_printf(
            "%s%sThe language model was no help: %s.", earlier ? earlier : "", earlier ? " " : "",
            error ? error->message : "its rule says nothing about the table");
        return;
    }
    int place = find_rule(readings->rules, given);
    if (place == 0)
        return;
    if (place > 0)
        g_ptr_array_remove_index(readings->rules, place);
    Rule *rule = problem_copy(problem, given, sizeof *rule);
    rule->by_llm = true;
    rule->doubt = "I was unsure, so this reading is the language model's.";
    g_ptr_array_insert(readings->rules, 0, rule);
    g_clear_pointer(&readings->remark, g_free);
}

Readings *reader_read(const Reader *reader, Problem *problem, const char *sentence,
                      ReadContext context) {
    Readings *readings = readings_new();
    if (!g_utf8_validate(sentence, -1, NULL)) {
        readings->remark = g_strdup("The sentence is not UTF-8 text.");
    } else if (g_utf8_strlen(sentence, -1) > MAX_SENTENCE_LENGTH) {
        readings->remark = g_strdup_printf("The sentence is too long: the limit is %d characters.",
                                           MAX_SENTENCE_LENGTH);
    } else if (problem->variable_count) {
        g_autoptr(Lexicon) lexicon = lexicon_new(problem);
        g_autoptr(GStringChunk) strings = g_string_chunk_new(MAX_SENTENCE_LENGTH);
        g_autoptr(GError) error = NULL;
        g_autofree Words *words = g_new(Words, 1);
        Linker linker = {problem, lexicon, encoder_vocabulary(reader->encoder), strings};
        bool linked = names_link(&linker, sentence, words, &error) && words->count;
        if (linked)
            read_words(readings, reader, problem, lexicon, words, context, &error);
        if (error)
            readings->remark = g_strdup(error->message);
        if (linked && context.llm && is_unsure(readings))
            ask_llm(readings, context.llm, problem, sentence, words);
    }
    return readings;
}
