#include "reader/frame.h"

// A written operator means what it means, whatever the encoder thinks.
static void settle_signs(Frame *frame) {
    const Words *words = frame->words;
    int sign = words_find(words, "! < >");
    if (sign < 0 || words_have(words, sign - 1, "-"))
        return;
    FOR_EACH_WORD (i, frame, ROLES_BOUNDS | ROLES_DIRECTIONS | ROLE_DIFFER)
        if (frame->kind != KIND_OFFSET || !(frame->roles[i] & ROLES_DIRECTIONS))
            frame->roles[i] = ROLE_NONE;
    bool less = words_have(words, sign, "<");
    if (words_have(words, sign, "!"))
        frame->roles[sign] = ROLE_NOT;
    else if (words_have(words, sign + 1, "="))
        frame->roles[sign] = less ? ROLE_AT_MOST : ROLE_AT_LEAST;
    else
        frame->roles[sign] = less ? ROLE_LESS : ROLE_MORE;
    if (words_have(words, sign + 1, "="))
        frame->roles[sign + 1] = ROLE_NONE;
}

// In "three 1s", the first number is how many.
static void settle_numbers(Frame *frame) {
    const Words *words = frame->words;
    for (int i = 0; i < words->count && (frame->kind == KIND_COUNT || frame->kind == KIND_RUN); i++)
        if (words_have(words, i, "two 7") && words_have(words, i + 1, "7") &&
            words_have(words, i + 2, "s")) {
            frame->roles[i] = ROLE_AMOUNT;
            frame->roles[i + 1] = ROLE_SUBJECT;
        }
}

// In a count, the number just after "at least" is how many.
static void settle_amount(Frame *frame) {
    int bound = frame_find(frame, ROLES_BOUNDS, 0),
        number = bound < 0 ? -1 : frame_find(frame, ROLES_SIDES, bound);
    if (frame->kind == KIND_COUNT && number >= 0 && number <= bound + 2 &&
        !frame_has(frame, ROLE_AMOUNT) && frame_word(frame, number)->sense == SENSE_NUMBER)
        frame->roles[number] = ROLE_AMOUNT;
}

// The last member of the list "A, B or C" that starts at `first`, or `first` when none does.
static int find_list_end(const Frame *frame, int first) {
    const Words *words = frame->words;
    bool restricts = frame->roles[first] & (ROLE_ONLY | ROLE_EXCEPT);
    for (int at = first; words->words[at].sense != SENSE_NONE;) {
        int next = at + 1 + words_have(words, at + 1, ",");
        bool last = words_have(words, next, restricts ? "or nor and" : "or nor");
        next += last;
        next += words_have(words, next, "the");
        if (next == at + 1 || next >= words->count ||
            words->words[next].sense != words->words[first].sense)
            break;
        if (last)
            return next;
        at = next;
    }
    return first;
}

// The members of "A, B or C" have one role: the one that most of them were given.
static void settle_lists(Frame *frame) {
    for (int first = 0; first < frame->words->count; first++) {
        int last = find_list_end(frame, first), most = 0;
        Role role = ROLE_NONE;
        for (int i = first; i <= last; i++) {
            int votes = 0;
            for (int j = first; j <= last; j++)
                votes += frame->roles[j] == frame->roles[i];
            if (frame->roles[i] & ROLES_NAMING && votes > most) {
                most = votes;
                role = frame->roles[i];
            }
        }
        for (int i = first; i <= last && most; i++)
            if (frame_word(frame, i)->sense != SENSE_NONE)
                frame->roles[i] = role;
        first = last;
    }
}

// In "the teacher is away, so no drama", only the conclusion denies.
static void settle_conclusion(Frame *frame) {
    const Words *words = frame->words;
    int so = words_find(words, "so therefore"), denial = so;
    while (so > 0 && denial < words->count && !words_have(words, denial, "not no never"))
        denial++;
    if (so <= 0 || denial >= words->count || denial > so + 3)
        return;
    for (int i = 0; i < so; i++)
        if (frame->roles[i] == ROLE_NOT)
            frame->roles[i] = ROLE_NONE;
    frame->roles[denial] = ROLE_NOT;
}

// In a succession, a number belongs to the event that it stands before.
static void settle_lengths(Frame *frame) {
    FOR_EACH_WORD (i, frame, ROLE_AMOUNT | ROLE_SPAN) {
        int event = frame_find(frame, ROLES_SIDES, i);
        if (frame->kind == KIND_FOLLOW && event >= 0 && event <= i + 2)
            frame->roles[i] = frame->roles[event] == ROLE_SUBJECT ? ROLE_SPAN : ROLE_AMOUNT;
    }
}

// In "everybody but Ann", Ann is the exception.
static void settle_exception(Frame *frame) {
    const Words *words = frame->words;
    for (int i = 2; i + 1 < words->count; i++) {
        const Word *whole = frame_word(frame, i - 1);
        if (!words_have(words, i - 2, "every each all no") || whole->noun != NOUN_PERSON ||
            !words_have(words, i, "but except") || !word_is_name(frame_word(frame, i + 1)))
            continue;
        frame->roles[i - 1] = ROLE_EACH;
        frame->roles[i] = ROLE_NONE;
        frame->roles[i + 1] = ROLE_EXCEPT;
    }
}

// "An upper bound" limits from above, though "upper" by itself means more.
static void settle_bound(Frame *frame) {
    int side = words_find(frame->words, "upper lower");
    if (side < 0 || !words_have(frame->words, side + 1, "bound limit") ||
        !((frame->roles[side] | frame->roles[side + 1]) & (ROLE_AT_LEAST | ROLE_AT_MOST)) ||
        frame_find(frame, ROLE_OBJECT, side) >= 0)
        return;
    frame->roles[side] = frame->roles[side + 1] =
        words_have(frame->words, side, "upper") ? ROLE_AT_MOST : ROLE_AT_LEAST;
}

// "Off limits" is not time off.
static void settle_off_limits(Frame *frame) {
    int off = words_find(frame->words, "limits") - 1;
    if (words_have(frame->words, off, SHOWN_REST))
        frame->roles[off] = frame->roles[off + 1] = ROLE_NOT;
}

// "A or B, but not before both": the last words are no part of B.
static void settle_exclusion(Frame *frame) {
    const Words *words = frame->words;
    int but = words_find(words, "but");
    if (frame->kind != KIND_OR || but < MAX(words->count - 4, 0) ||
        !words_have(words, but + 1, "not") || !words_have(words, words->count - 1, "both"))
        return;
    frame->kind = KIND_XOR;
    for (int i = but; i < words->count; i++)
        frame->roles[i] = ROLE_NONE;
}

void frame_settle(Frame *frame) {
    settle_exclusion(frame);
    if (frame->kind == KIND_CHATTER || frame->kind >= KIND_IF)
        return;
    settle_signs(frame);
    settle_bound(frame);
    settle_off_limits(frame);
    settle_numbers(frame);
    settle_amount(frame);
    settle_exception(frame);
    settle_lists(frame);
    settle_conclusion(frame);
    settle_lengths(frame);
}
