#include "reader/reader.h"

#include "reader/clause.h"

enum {
    MAX_SENTENCE_LENGTH = 1000, // characters
    MAX_PASSES = 12,
};

struct Reader {
    Tagger *tagger;
};

Reader *reader_open(const char *folder, GError **error) {
    Tagger *tagger = tagger_open(folder, error);
    return tagger ? g_memdup2(&(Reader){tagger}, sizeof(Reader)) : NULL;
}

void reader_free(Reader *reader) {
    if (reader)
        tagger_free(reader->tagger);
    g_free(reader);
}

// A word with a capital in mid-sentence is meant as a name, wherever it stands.
static void check_capitals(Search *search, Words *words) {
    int capitals = 0;
    for (int i = 0; i < words->count; i++)
        capitals += words->words[i].capital && words->words[i].sense == SENSE_NONE;
    for (int i = 0; i < words->count && 3 * capitals <= words->count; i++) {
        Word *word = &words->words[i];
        bool shouted = word->end - word->start > 1 && g_ascii_isupper(word->start[1]);
        if (!word->capital || word->sense || word->noun || word->set || word->table || shouted ||
            words_have(words, i, "i row column") || names_correct(&search->linker, word, false))
            continue;
        if (!search->remark)
            search->remark = names_complain(&search->linker, word);
    }
}

// A rule that only the variables' ranges settle is still offered.
static void remark_if_settled(Search *search, const Term *term) {
    Truth truth = term_judge(term, NULL);
    if (truth == TRUTH_OPEN)
        return;
    g_free(search->remark);
    search->remark =
        g_strdup(truth == TRUTH_TRUE ? "As I read it, that holds whatever the values are."
                                     : "No values of the variables could meet that rule.");
    search->refused = term->op == TERM_CONSTANT;
}

static void read_words(Search *search, Words *words, GPtrArray *rules) {
    check_capitals(search, words);
    g_autoptr(Clause) clause = clause_new(search, words);
    if (!clause)
        return;
    g_autoptr(GArray) candidates = clause_read(search, clause, &(Setting){0});
    for (guint i = 0; i < candidates->len && !search->refused; i++) {
        const Rule *rule = g_array_index(candidates, Candidate, i).rule;
        if (rule->term->op != TERM_CONSTANT)
            g_ptr_array_add(rules, (void *)rule);
        if (i == 0)
            remark_if_settled(search, rule->term);
    }
    if (clause_best(clause)->kind == KIND_CHATTER && !rules->len)
        g_clear_pointer(&search->remark, g_free);
}

Readings *reader_read(const Reader *reader, Problem *problem, const char *sentence,
                      const int *shown) {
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
        Linker linker = {problem, lexicon, tagger_vocabulary(reader->tagger), strings};
        Search search = {reader->tagger, linker, shown, .passes_left = MAX_PASSES};
        if (names_link(&linker, sentence, words, &error))
            read_words(&search, words, readings->rules);
        readings->remark = error ? g_strdup(error->message) : search.remark;
    }
    return readings;
}
