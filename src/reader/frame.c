#include "reader/frame.h"

#include <float.h>
#include <math.h>

#include "model/error.h"

enum {
    KINDS_TRIED = 4,
    CHANGES_TRIED = 6,
    LIST_SHOWN = 3, // names of a long list that the encoder sees before the last
};

const char *const KIND_NAMES[] = {
    "chatter",   "match", "same",    "compare", "offset", "distance", "sum",     "multiple",
    "divisible", "chain", "pairing", "count",   "run",    "follow",   "precede", "if",
    "unless",    "iff",   "or",      "xor",     "and",    NULL,
};

const char *const ROLE_NAMES[] = {
    "none",    "subject", "object", "scope",  "only",   "except", "each", "unit",
    "amount",  "span",    "gap",    "not",    "differ", "less",   "more", "at_least",
    "at_most", "exactly", "below",  "above",  "or",     "range",  "both", "among",
    "excess",  "lack",    "first",  "second", "shared", NULL,
};

struct Tagger {
    Encoder *encoder;
    int kind_classes[KINDS_END]; // each one's place in its head
    int role_classes[G_N_ELEMENTS(ROLE_NAMES)];
};

static bool find_classes(const Labels *labels, const char *const *names, int *classes,
                         const char *folder, GError **error) {
    for (int n = 0; names[n]; n++) {
        classes[n] = 0;
        while (classes[n] < labels->count && !g_str_equal(labels->names[classes[n]], names[n]))
            classes[n]++;
        if (classes[n] == labels->count) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                        "%s/config.json: the model was not trained on the label \"%s\"", folder,
                        names[n]);
            return false;
        }
    }
    return true;
}

Tagger *tagger_open(const char *folder, GError **error) {
    Encoder *encoder = encoder_open(folder, error);
    if (!encoder)
        return NULL;
    Tagger *tagger = g_new(Tagger, 1);
    tagger->encoder = encoder;
    if (find_classes(encoder_kinds(encoder), KIND_NAMES, tagger->kind_classes, folder, error) &&
        find_classes(encoder_roles(encoder), ROLE_NAMES, tagger->role_classes, folder, error))
        return tagger;
    tagger_free(tagger);
    return NULL;
}

void tagger_free(Tagger *tagger) {
    encoder_free(tagger->encoder);
    g_free(tagger);
}

const Vocabulary *tagger_vocabulary(const Tagger *tagger) {
    return encoder_vocabulary(tagger->encoder);
}

// Long lists are cut short, which is faster and keeps them like those of the training sentences.
// `sources` receives, for each word, the shown word whose role it takes.
static int shorten_lists(const Words *words, const char **shown, int *sources) {
    int count = 0, listed = 0;
    for (int i = 0; i < words->count; i++) {
        const char *text = words->words[i].text;
        int stride = words_have(words, i + 1, ", + plus") ? 2 : 1;
        bool goes_on = words->words[i].sense != SENSE_NONE && words_have(words, i + stride, text);
        listed = goes_on ? listed + 1 : 0;
        for (int j = i; j < i + (goes_on ? stride : 1); j++) {
            sources[j] = listed > LIST_SHOWN ? sources[j - stride] : count;
            if (listed <= LIST_SHOWN)
                shown[count++] = words->words[j].text;
        }
        i += goes_on ? stride - 1 : 0;
    }
    return count;
}

// Another label for the kind (`word` is -1) or for one shown word.
typedef struct {
    int word, label;
    double cost;
} Change;

static int compare_changes(const void *a, const void *b) {
    double x = ((const Change *)a)->cost, y = ((const Change *)b)->cost;
    return (x > y) - (x < y);
}

static int compare_frames(const void *a, const void *b) {
    double x = ((const Frame *)a)->cost, y = ((const Frame *)b)->cost;
    return (x > y) - (x < y);
}

// Appends the labels of one head by rising cost. Those in the bit set `barred` are left out.
static void rank_labels(GArray *changes, const float *probabilities, const int *classes, int count,
                        int word, unsigned barred) {
    guint start = changes->len;
    double best = 0;
    for (int label = 0; label < count; label++)
        best = fmax(best, probabilities[classes[label]]);
    for (int label = 0; label < count; label++) {
        double probability = fmaxf(probabilities[classes[label]], FLT_MIN);
        Change change = {word, label, log(fmax(best, FLT_MIN) / probability)};
        if (!(barred & 1U << label))
            g_array_append_val(changes, change);
    }
    qsort(&g_array_index(changes, Change, start), changes->len - start, sizeof(Change),
          compare_changes);
}

static void apply_change(Frame *frame, const Change *change, const int *sources, double cost) {
    for (int i = 0; i < frame->words->count; i++)
        if (sources[i] == change->word)
            frame->roles[i] = 1 << change->label;
    frame->cost += cost;
}

// Adds `frame` with the likeliest roles that suit its kind, and with each cheap change to them.
static void add_frames(const Tagger *tagger, GArray *frames, Frame frame, const float *roles,
                       int shown_count, const int *sources) {
    int width = encoder_roles(tagger->encoder)->count;
    unsigned barred = frame.kind >= KIND_IF ? ~(ROLES_CLAUSES | ROLE_NONE) : ROLES_CLAUSES;
    g_autoptr(GArray) changes = g_array_new(false, false, sizeof(Change));
    double strain = 0;
    for (int word = 0; word < shown_count; word++) {
        guint start = changes->len;
        rank_labels(changes, &roles[word * width], tagger->role_classes,
                    G_N_ELEMENTS(ROLE_NAMES) - 1, word, barred);
        Change best = g_array_index(changes, Change, start);
        apply_change(&frame, &best, sources, 0);
        strain = fmax(strain, best.cost);
        g_array_remove_index(changes, start);
        g_array_set_size(changes, start + 2);
        for (guint i = start; i < changes->len; i++)
            g_array_index(changes, Change, i).cost -= best.cost;
    }
    // The heads share their layers, so roles that do not suit the kind are one doubt, not many.
    frame.cost += frame.kind == KIND_CHATTER ? 0 : strain / 2;
    g_array_append_val(frames, frame);
    g_array_sort(changes, compare_changes);
    Frame together = frame;
    for (guint i = 0; i < MIN(changes->len, CHANGES_TRIED) && frame.kind != KIND_CHATTER; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        Frame changed = frame;
        apply_change(&changed, change, sources, change->cost);
        g_array_append_val(frames, changed);
        apply_change(&together, change, sources, change->cost);
        if (i == 1 || i == 2)
            g_array_append_val(frames, together);
    }
}

GArray *tagger_frames(const Tagger *tagger, const Words *words, GError **error) {
    const char *shown[MAX_WORDS];
    int sources[MAX_WORDS];
    int shown_count = shorten_lists(words, shown, sources);
    g_autoptr(Prediction) prediction = encoder_predict(tagger->encoder, shown, shown_count, error);
    if (!prediction)
        return NULL;
    g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(Change));
    rank_labels(kinds, prediction->kinds, tagger->kind_classes, KINDS_END, -1, 0);
    GArray *frames = g_array_new(false, false, sizeof(Frame));
    for (int k = 0; k < KINDS_TRIED; k++) {
        const Change *kind = &g_array_index(kinds, Change, k);
        add_frames(tagger, frames, (Frame){words, kind->label, .cost = kind->cost},
                   prediction->roles, shown_count, sources);
    }
    for (guint i = 0; i < frames->len; i++)
        frame_settle(&g_array_index(frames, Frame, i));
    g_array_sort(frames, compare_frames);
    return frames;
}

int frame_find(const Frame *frame, Role roles, int start) {
    for (int i = start; i < frame->words->count; i++)
        if (frame->roles[i] & roles)
            return i;
    return -1;
}

int frame_occurrences(const Frame *frame, Role roles) {
    int count = 0;
    FOR_EACH_WORD (i, frame, roles)
        count += i == 0 || frame->roles[i - 1] != frame->roles[i] ||
                 words_have(frame->words, i, "no not");
    return count;
}
