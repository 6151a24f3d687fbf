// The two heads of LLMAcq, as sketches: the kind gives the verb, and the roles its sides and limit.
#include "reader/search.h"

#include <float.h>
#include <math.h>

enum {
    KINDS_TRIED = 3
};

typedef struct {
    const Words *words;
    const char *roles[MAX_WORDS];
    Sketch sketch;
} Frame;

static const char *const KINDS[] = {"chatter", "match", "same", "compare", "offset", "distance",
                                    "sum",     "count", "run",  "follow",  NULL};
static const char *const ROLES[] = {"none", "subject", "object", "amount", "not", NULL};

bool tagger_check_model(const Encoder *encoder, const char *folder, GError **error) {
    return labels_check(encoder_kinds(encoder), KINDS, false, folder, error) &&
           labels_check(encoder_roles(encoder), ROLES, false, folder, error);
}

static void say(Frame *frame, Keyword keyword, int word) {
    if (frame->sketch.count < MAX_STEPS - 1)
        frame->sketch.steps[frame->sketch.count++] = (SketchStep){keyword, word};
}

// Neighbours with one role count once.
static int occurrences(const Frame *frame, const char *roles) {
    int count = 0;
    for (int i = 0; i < frame->words->count; i++)
        count += is_among(frame->roles[i], roles) && (!i || frame->roles[i - 1] != frame->roles[i]);
    return count;
}

// Points at the names and numbers with these roles, and returns how many there are.
static int say_names(Frame *frame, const char *roles) {
    int before = frame->sketch.count;
    for (int i = 0; i < frame->words->count; i++) {
        const Word *word = &frame->words->words[i];
        if (!is_among(frame->roles[i], roles))
            continue;
        if (words_have(frame->words, i, "off"))
            say(frame, KEY_OFF, 0);
        else if (words_have(frame->words, i, "weekend weekends"))
            say(frame, KEY_WEEKEND, 0);
        else if (word->sense || word->tag == TAG_CAPITAL)
            say(frame, KEY_WORD, i);
    }
    return frame->sketch.count - before;
}

static bool is_denied(const Frame *frame) {
    return occurrences(frame, "not differ") % 2;
}

// With `ways`, "below" and "above" compare too.
static void say_relation(Frame *frame, bool ways, Keyword plain) {
    static const struct {
        const char *bound, *way;
        Keyword relation, denied;
    } RELATIONS[] = {
        {"at_least", "", KEY_MIN, KEY_LT},  {"at_most", "", KEY_MAX, KEY_GT},
        {"less", "below", KEY_LT, KEY_MIN}, {"more", "above", KEY_GT, KEY_MAX},
        {"exactly", "", KEY_EQ, KEY_NE},
    };
    Keyword relation = !is_denied(frame) ? plain : plain == KEY_BARE ? KEY_LT : KEY_NE;
    for (size_t i = G_N_ELEMENTS(RELATIONS); i-- > 0;)
        if (occurrences(frame, RELATIONS[i].bound) ||
            (ways && occurrences(frame, RELATIONS[i].way)))
            relation = is_denied(frame) ? RELATIONS[i].denied : RELATIONS[i].relation;
    say(frame, relation, 0);
}

static void say_amount(Frame *frame, Keyword plain) {
    say_relation(frame, false, plain);
    if (!say_names(frame, "amount gap"))
        say(frame, KEY_STEP, 0);
}

static void say_sides(Frame *frame, Keyword verb) {
    say(frame, verb, 0);
    say_names(frame, "subject");
    if (occurrences(frame, "object")) {
        say(frame, KEY_SIDE, 0);
        say_names(frame, "object");
    }
}

// The nouns with this role that the schema or the calendar knows; "who" for the others.
static void say_nouns(Frame *frame, const char *role) {
    for (int i = 0; i < frame->words->count; i++) {
        if (!g_str_equal(frame->roles[i], role))
            continue;
        if (frame->words->words[i].noun)
            say(frame, KEY_WORD, i);
        else
            say(frame,
                words_have(frame->words, i, "week weekly")              ? KEY_WEEK
                : words_have(frame->words, i, "daily")                  ? KEY_DAY
                : words_have(frame->words, i, "box boxes block blocks") ? KEY_BOX
                                                                        : KEY_WHO,
                0);
    }
}

// A count is of each person, unless it is of the people on each day.
static void say_count(Frame *frame, Keyword verb) {
    bool of_people = false, named = false;
    for (int i = 0; i < frame->words->count; i++) {
        Tag tag = frame->words->words[i].tag;
        of_people |= g_str_equal(frame->roles[i], "unit") &&
                     (tag == TAG_WHO_NOUN || words_have(frame->words, i, "people person"));
        named |= tag == TAG_WHO;
    }
    say(frame, verb, 0);
    say_names(frame, "subject object scope");
    say(frame, KEY_EACH, 0);
    if (!named && frame->words->world == TAG_TIMETABLE)
        say(frame, of_people ? KEY_DAY : KEY_WHO, 0);
    say_nouns(frame, "each");
    say_amount(frame, KEY_BARE);
}

// Without a number it is about parity, and "odd" is a denial.
static void say_divisible(Frame *frame) {
    if (is_denied(frame))
        say(frame, KEY_FALSE, 0);
    say(frame, KEY_MULTIPLE, 0);
    say_names(frame, "subject");
    say(frame, KEY_SIDE, 0);
    if (!say_names(frame, "object amount"))
        say(frame, KEY_2, 0);
}

// False for a kind of two clauses.
static bool say_kind(Frame *frame, const char *kind) {
    bool things = frame->words->world != TAG_TIMETABLE, denied = is_denied(frame);
    if (is_among(kind, "match compare sum") && (things || !g_str_equal(kind, "match"))) {
        say(frame, *kind == 's' ? KEY_SUM : KEY_IS, 0);
        say_names(frame, "subject");
        say_relation(frame, true, KEY_EQ);
        say_names(frame, "object");
    } else if (g_str_equal(kind, "match")) {
        say(frame, occurrences(frame, "only") ? KEY_ONLY : denied ? KEY_NONE : KEY_SOME, 0);
        say_names(frame, "subject object scope");
        say(frame, occurrences(frame, "only") ? KEY_SIDE : KEY_EACH, 0);
        say_names(frame, "only");
        say_nouns(frame, "each");
    } else if (g_str_equal(kind, "same")) {
        say(frame, denied ? KEY_DIFFERENT : KEY_SAME, 0);
        say_names(frame, "subject object");
        say(frame, KEY_EACH, 0);
        say_nouns(frame, "each");
    } else if (is_among(kind, "offset distance")) {
        say_sides(frame, *kind == 'd' ? (occurrences(frame, "gap") ? KEY_SPACING : KEY_DISTANCE)
                         : occurrences(frame, "below less") ? KEY_EARLIER
                                                            : KEY_LATER);
        say_amount(frame, KEY_EQ);
    } else if (g_str_equal(kind, "multiple")) {
        say(frame, KEY_IS, 0);
        say_names(frame, "subject");
        say_relation(frame, true, KEY_EQ);
        say_names(frame, "object");
        say(frame, KEY_TIMES, 0);
        say_names(frame, "amount");
    } else if (g_str_equal(kind, "divisible")) {
        say_divisible(frame);
    } else if (g_str_equal(kind, "chain")) {
        say(frame, occurrences(frame, "above more") ? KEY_FALLING : KEY_RISING, 0);
        say_names(frame, "subject object");
    } else if (g_str_equal(kind, "pairing")) {
        say_sides(frame, KEY_PAIRING);
    } else if (is_among(kind, "count run")) {
        say_count(frame, *kind == 'c' ? KEY_COUNT : KEY_RUN);
    } else if (is_among(kind, "follow precede")) {
        bool turned = *kind == 'p' && !denied;
        say(frame, denied ? KEY_NEVER : turned ? KEY_PRECEDED : KEY_AFTER, 0);
        say_names(frame, turned ? "object" : "subject");
        say(frame, KEY_SIDE, 0);
        say_names(frame, turned ? "subject" : "object");
        say(frame, KEY_EACH, 0);
        say(frame, KEY_WHO, 0);
    } else {
        return g_str_equal(kind, "chatter");
    }
    return true;
}

static int likeliest(const float *probabilities, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = probabilities[i] > probabilities[best] ? i : best;
    return best;
}

// The heads know fewer placeholders than the decoder does.
static const char *placeholder(const Word *word) {
    if (word->tag == TAG_GROUP || word->tag == TAG_DAY || word->tag == TAG_CLOCK)
        return word->tag == TAG_GROUP ? "alice" : word->tag == TAG_DAY ? "monday" : "7";
    return word->text;
}

// Tags the words that have one of the roles `part` in `whole` or, for NULL, all of them.
static Prediction *tag_words(const Encoder *encoder, Frame *frame, const Frame *whole,
                             const char *part, GError **error) {
    const HeadLabels *roles = encoder_roles(encoder);
    const char *texts[MAX_WORDS];
    int places[MAX_WORDS], count = 0;
    for (int i = 0; i < frame->words->count; i++) {
        frame->roles[i] = "none";
        if (!whole || is_among(whole->roles[i], part)) {
            places[count] = i;
            texts[count++] = placeholder(&frame->words->words[i]);
        }
    }
    Prediction *prediction = count || !whole ? encoder_predict(encoder, texts, count, error) : NULL;
    for (int i = 0; prediction && i < count; i++)
        frame->roles[places[i]] =
            roles->names[likeliest(prediction->roles + i * roles->count, roles->count)];
    return prediction;
}

// Each clause is read again by itself, with the words that both share.
static bool say_clauses(const Encoder *encoder, Frame *frame, const char *kind) {
    static const char *const PARTS[] = {"first shared", "second shared"};
    const HeadLabels *kinds = encoder_kinds(encoder);
    Frame clause = *frame;
    say(&clause,
        is_among(kind, "or unless") ? KEY_OR
        : g_str_equal(kind, "xor")  ? KEY_XOR
        : g_str_equal(kind, "iff")  ? KEY_IFF
        : g_str_equal(kind, "if")   ? KEY_IF
                                    : KEY_AND,
        0);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        g_autoptr(Prediction) prediction = tag_words(encoder, &clause, frame, PARTS[i], NULL);
        if (!prediction ||
            !say_kind(&clause, kinds->names[likeliest(prediction->kinds, kinds->count)]))
            return false;
    }
    frame->sketch = clause.sketch;
    return true;
}

GArray *tagger_sketches(const Encoder *encoder, const Words *words, GError **error) {
    const HeadLabels *kinds = encoder_kinds(encoder);
    Frame frame = {.words = words};
    g_autoptr(Prediction) prediction = tag_words(encoder, &frame, NULL, NULL, error);
    if (!prediction)
        return NULL;
    GArray *sketches = g_array_new(false, false, sizeof(Sketch));
    for (int tried = 0; tried < KINDS_TRIED; tried++) {
        int kind = likeliest(prediction->kinds, kinds->count);
        frame.sketch = (Sketch){.cost = -logf(fmaxf(prediction->kinds[kind], FLT_MIN))};
        prediction->kinds[kind] = 0;
        if (say_kind(&frame, kinds->names[kind]) ||
            say_clauses(encoder, &frame, kinds->names[kind]))
            g_array_append_val(sketches, frame.sketch);
    }
    return sketches;
}
