// Follows the decoder's first choices to the end, then goes back to the likeliest turning that it
// did not take. Most sentences have few such turnings, so this costs less than a beam.
#include "reader/search.h"

#include <math.h>

#include "model/error.h"
#include "reader/network/decoder.h"

enum {
    MAX_DECODER_STEPS = 120, // bounds the time of a sentence
    MAX_SKETCHES = 12,
    LIST_SHOWN = 3, // names of a long list that the network sees before the last
};

static const double SEARCH_WIDTH = 6; // nats from the best sketch

typedef struct {
    Sketch sketch;             // ends with the step that is yet to be taken
    const DecoderState *state; // before that step
} Turning;

bool labels_check(const HeadLabels *labels, const char *const *names, bool in_order,
                  const char *folder, GError **error) {
    for (int n = 0; names[n]; n++) {
        bool known = in_order ? n < labels->count && g_str_equal(labels->names[n], names[n]) &&
                                    (names[n + 1] || labels->count == n + 1)
                              : g_strv_contains((const char *const *)labels->names, names[n]);
        if (!known) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                        "%s/config.json: the model was not trained on the label \"%s\"", folder,
                        names[n]);
            return false;
        }
    }
    return true;
}

bool search_check_model(const Encoder *encoder, const char *folder, GError **error) {
    if (!encoder_has_decoder(encoder))
        return tagger_check_model(encoder, folder, error);
    return labels_check(encoder_tags(encoder), TAG_NAMES, true, folder, error) &&
           labels_check(encoder_keywords(encoder), KEYWORD_NAMES, true, folder, error);
}

static int compare_costs(const void *a, const void *b) {
    double x = ((const Sketch *)a)->cost, y = ((const Sketch *)b)->cost;
    return (x > y) - (x < y);
}

static Turning turn(const Sketch *sketch, const DecoderState *state, int choice) {
    Turning turning = {*sketch, state};
    turning.sketch.steps[turning.sketch.count++] =
        (SketchStep){MIN(choice, KEY_WORD), MAX(choice - KEY_WORD, 0)};
    turning.sketch.cost -= state->scores[choice];
    return turning;
}

// Takes the best step that the grammar allows until the sketch ends, and notes the other turnings.
static bool follow(Decoding *decoding, int word_count, Turning *path, GArray *turnings,
                   int *budget) {
    Sketch *sketch = &path->sketch;
    while ((*budget)-- > 0) {
        SketchStep last =
            sketch->count ? sketch->steps[sketch->count - 1] : (SketchStep){.keyword = KEY_WORD};
        if (last.keyword == KEY_END) {
            sketch->count--;
            return true;
        }
        const DecoderState *state =
            decoding_step(decoding, path->state, (int)last.keyword + last.word);
        int best = -1;
        for (int choice = 0; state && choice < KEY_WORD + word_count; choice++) {
            if (!isfinite(state->scores[choice]) || !sketch_allows(sketch, MIN(choice, KEY_WORD)))
                continue;
            int worse = best < 0 || state->scores[choice] > state->scores[best] ? best : choice;
            best = worse == best ? choice : best;
            if (worse >= 0 && state->scores[worse] > -SEARCH_WIDTH) {
                Turning other = turn(sketch, state, worse);
                g_array_append_val(turnings, other);
            }
        }
        if (best < 0)
            return false;
        *path = turn(sketch, state, best);
    }
    return false;
}

static GArray *decode(const Encoder *encoder, const Words *words, GError **error) {
    const char *texts[MAX_WORDS];
    int tags[MAX_WORDS + 1] = {words->world};
    for (int i = 0; i < words->count; i++) {
        texts[i] = words->words[i].text;
        tags[i + 1] = words->words[i].tag;
    }
    g_autoptr(Decoding) decoding = decoding_new(encoder, texts, tags, words->count, error);
    if (!decoding)
        return NULL;
    GArray *found = g_array_new(false, false, sizeof(Sketch));
    g_autoptr(GArray) turnings = g_array_new(false, true, sizeof(Turning));
    g_array_set_size(turnings, 1);
    double best = INFINITY;
    for (int budget = MAX_DECODER_STEPS;
         turnings->len && budget > 0 && found->len < MAX_SKETCHES;) {
        g_array_sort(turnings, compare_costs);
        Turning path = g_array_index(turnings, Turning, 0);
        g_array_remove_index_fast(turnings, 0);
        if (path.sketch.cost > best + SEARCH_WIDTH)
            break;
        if (follow(decoding, words->count, &path, turnings, &budget)) {
            g_array_append_val(found, path.sketch);
            best = fmin(best, path.sketch.cost);
        }
    }
    g_array_sort(found, compare_costs);
    return found;
}

// The word after `index` in a list of like names, or -1.
static int next_in_list(const Words *words, int index) {
    int next = index + 1 + words_have(words, index + 1, ", + plus");
    const Word *word = &words->words[index];
    return word->sense && next < words->count && words->words[next].tag == word->tag &&
                   words->words[next].sense
               ? next
               : -1;
}

// The middle of a long list is left out, which is faster and keeps it like those of the training
// sentences. `sources` receives the index of each word that is shown.
static void shorten_lists(const Words *words, Words *shown, int *sources) {
    shown->world = words->world;
    shown->count = 0;
    for (int i = 0, listed = 0; i < words->count;) {
        int next = next_in_list(words, i);
        listed = next < 0 ? 0 : listed + 1;
        for (int end = MAX(next, i + 1); i < end; i++) {
            if (listed >= LIST_SHOWN)
                continue;
            sources[shown->count] = i;
            shown->words[shown->count++] = words->words[i];
        }
    }
}

// A pointer at the name after the cut brings those that were left out.
static Sketch restore_lists(const Sketch *sketch, const Words *words, const int *sources) {
    Sketch whole = {.cost = sketch->cost};
    for (const SketchStep *step = sketch->steps; step < sketch->steps + sketch->count; step++) {
        bool points = step->keyword == KEY_WORD;
        int last = points ? sources[step->word] : 0,
            first = points && step->word ? sources[step->word - 1] + 1 : last;
        for (int i = first; i <= last && whole.count < MAX_STEPS; i++)
            if (i == last || words->words[i].sense)
                whole.steps[whole.count++] = (SketchStep){step->keyword, i};
    }
    return whole;
}

GArray *search_sketches(const Encoder *encoder, const Words *words, GError **error) {
    g_autofree Words *shown = g_new(Words, 1);
    int sources[MAX_WORDS];
    shorten_lists(words, shown, sources);
    GArray *sketches =
        (encoder_has_decoder(encoder) ? decode : tagger_sketches)(encoder, shown, error);
    for (guint i = 0; sketches && i < sketches->len; i++)
        g_array_index(sketches, Sketch, i) =
            restore_lists(&g_array_index(sketches, Sketch, i), words, sources);
    return sketches;
}
