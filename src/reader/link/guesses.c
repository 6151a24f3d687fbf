// Kinship is the cosine of two words' pretrained embeddings, with more for a common root.
// Embeddings alone put opposites close together, so without a root they must be very close.
#include "reader/link/guesses.h"

#include <string.h>

#include "model/naming.h"
#include "reader/network/layers.h"

enum {
    MIN_ROOT = 3,        // letters
    MAX_DESCRIPTION = 4, // words
    MAX_COMPARED = 2000, // names
};

static const double ROOT_BONUS[] = {-0.1, 0.3, 0.45}; // for none, the shortest, and a longer one
static const double LEAST_KINSHIP = 0.57;
static const double EVEN_KINSHIP = 0.62; // at which the name is as likely as the plain word
static const double SURE_KINSHIP = 0.75;
static const double CODE_KINSHIP = 0.74;

static const double NATS_A_KINSHIP = 4;

// A spelling of a name.
typedef struct {
    const Name *name;
    char *text;
    float *meaning;
} Relative;

static void relative_clear(void *relative) {
    g_free(((Relative *)relative)->text);
    g_free(((Relative *)relative)->meaning);
}

static bool is_said(const Words *words, const Word *name) {
    for (const Word *word = words->words; word < words->words + words->count; word++)
        if (same_referent(word, name))
            return true;
    return false;
}

static void add_relative(GArray *relatives, const Encoder *encoder, const Name *name, char *text) {
    g_array_append_vals(relatives, &(Relative){name, text, encoder_meaning(encoder, text)}, 1);
}

// People and days go by their own names only.
static GArray *list_relatives(const Lexicon *lexicon, const Encoder *encoder, const Words *words) {
    GArray *relatives = g_array_new(false, false, sizeof(Relative));
    g_array_set_clear_func(relatives, relative_clear);
    const GPtrArray *names = lexicon_names(lexicon);
    for (guint i = 0; i < names->len && names->len <= MAX_COMPARED; i++) {
        const Name *name = names->pdata[i];
        Tag tag = name->word.tag;
        if (tag == TAG_NONE || tag == TAG_WHO || tag == TAG_DAY || is_said(words, &name->word))
            continue;
        for (char **part = name->parts; *part; part++) {
            if (name->parts[1] && lexicon_find(lexicon, *part, SPELLING_PART) != name &&
                lexicon_find(lexicon, *part, SPELLING_SHORT) != name)
                continue;
            add_relative(relatives, encoder, name, g_strdup(*part));
            if (tag == TAG_GROUP)
                add_relative(relatives, encoder, name, noun_plural(*part));
        }
    }
    return relatives;
}

// N is how rosters write a night.
static bool is_code_for(const Relative *relative, const char *text) {
    const Word *word = &relative->name->word;
    return word->tag == TAG_LABEL && !relative->name->key[1] && *relative->text == *text &&
           label_is_shift(text);
}

static double kinship(const Relative *relative, const char *text, const float *meaning, int width) {
    if (is_code_for(relative, text))
        return CODE_KINSHIP;
    int root = 0;
    while (text[root] && text[root] == relative->text[root])
        root++;
    double cosine = dot_product(meaning, relative->meaning, width);
    double sum = cosine + ROOT_BONUS[CLAMP(root - MIN_ROOT + 1, 0, 2)];
    return root < MIN_ROOT ? MIN(sum, EVEN_KINSHIP) : sum;
}

static Guess guess_name(const Words *words, int index, const Name *name, double kinship) {
    const Word *said = &words->words[index];
    Guess guess = {index, *said, NATS_A_KINSHIP * (EVEN_KINSHIP - MIN(kinship, 1))};
    word_link(&guess.word, name);
    guess.word.taken_for = kinship < SURE_KINSHIP ? name->name : NULL;
    if (noun_is_plural(said->text))
        word_mark_plural(&guess.word);
    return guess;
}

static void guess_word(GArray *found, const Encoder *encoder, const GArray *relatives,
                       const Words *words, int index) {
    const char *text = words->words[index].text;
    g_autofree float *meaning = encoder_meaning(encoder, text);
    const Name *best = NULL;
    double most = LEAST_KINSHIP;
    for (guint i = 0; i < relatives->len; i++) {
        const Relative *relative = &g_array_index(relatives, Relative, i);
        double near = kinship(relative, text, meaning, encoder_width(encoder));
        if (near > most) {
            best = relative->name;
            most = near;
        }
    }
    if (best &&
        (index + 1 == words->count || name_fits_before(best, text, words->words[index + 1].text)))
        g_array_append_vals(found, (Guess[]){guess_name(words, index, best, most)}, 1);
}

// Beside x11 and x21, 12 is a number and not x12.
static bool has_numbered_name(const Words *words) {
    for (const Word *word = words->words; word < words->words + words->count; word++)
        if (word->tag == TAG_THING && g_ascii_isdigit(word->end[-1]))
            return true;
    return false;
}

// "$8" for usd8, and "10 am" for at_10am.
static void guess_amount(GArray *found, const Lexicon *lexicon, const Words *words, int index) {
    const Word *word = &words->words[index];
    int amount = (int)word->amount;
    if (word->sense == SENSE_CLOCK)
        amount /= MINUTES_AN_HOUR;
    const Name *name = lexicon_find_amount(lexicon, amount);
    if (!name && word->sense == SENSE_CLOCK)
        name = lexicon_find_amount(lexicon, amount - MINUTES_A_DAY / MINUTES_AN_HOUR / 2);
    bool plain = word->sense == SENSE_NUMBER;
    if (name && !has_numbered_name(words))
        g_array_append_vals(found,
                            (Guess[]){guess_name(words, index, name, plain ? CODE_KINSHIP : 1)}, 1);
}

static int compare_costs(const void *a, const void *b) {
    double x = ((const Guess *)a)->cost, y = ((const Guess *)b)->cost;
    return (x > y) - (x < y);
}

int guesses_find(const Lexicon *lexicon, const Encoder *encoder, const Words *words,
                 Guess guesses[MAX_GUESSES]) {
    g_autoptr(GArray) relatives = list_relatives(lexicon, encoder, words);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Guess));
    for (int i = 0; i < words->count; i++) {
        const Word *word = &words->words[i];
        if (word->sense == SENSE_NUMBER || word->sense == SENSE_CLOCK)
            guess_amount(found, lexicon, words, i);
        else if (!word->sense && !word->noun && strlen(word->text) >= MIN_ROOT &&
                 !is_common_word(word->text))
            guess_word(found, encoder, relatives, words, i);
    }
    g_array_sort(found, compare_costs);
    int count = 0;
    for (guint i = 0; i < found->len && count < MAX_GUESSES; i++) {
        const Guess *guess = &g_array_index(found, Guess, i);
        bool taken = false;
        for (int j = 0; j < count; j++)
            taken |= same_referent(&guesses[j].word, &guess->word);
        if (!taken)
            guesses[count++] = *guess;
    }
    return count;
}

// The thing that the relative clause at `index` leads up to, or 0.
static int described_thing(const Words *words, int index) {
    if (!words_have(words, index, "who"))
        return 0;
    int at = index + 1;
    while (at < words->count && !words->words[at].sense &&
           !words_have(words, at, "not no never , than is"))
        at++;
    bool near = at > index + 1 && at <= index + 1 + MAX_DESCRIPTION && at < words->count;
    return near && words->words[at].tag == TAG_THING ? at : 0;
}

bool guess_descriptions(Words *words) {
    int count = 0;
    bool changed = false;
    for (int i = 0; i < words->count; i++) {
        int thing = described_thing(words, i);
        words->words[count++] = words->words[i];
        if (!thing)
            continue;
        Word verb = {"has", words->words[i + 1].start, words->words[thing - 1].end,
                     .taken_for = "a way of saying who has it"};
        words->words[count++] = verb;
        i = thing - 1;
        changed = true;
    }
    words->count = count;
    return changed;
}
