// A person answers at the terminal.
#include "cli/answerers.h"

#include "cli/editor.h"
#include "cli/found.h"
#include "cli/input.h"
#include "cli/page.h"
#include "cli/reading.h"
#include "cli/review.h"
#include "cli/sheets.h"
#include "cli/steps.h"
#include "cli/tables.h"
#include <stdlib.h>
#include <string.h>

enum {
    MAX_RULES_AT_END = 30, // more are listed only on request
};

typedef struct {
    tacit_session *session;
    json_t *layout;
    tacit_step step;
    json_t *message;
    json_t *found; // the list to tick, as last shown
    int examples_shown;
    bool offered_stop;
} Conversation;

// What comes after a line that the user typed.
typedef enum {
    THEN_PROMPT, // the same step, unchanged
    THEN_NEXT,   // the session's next step
    THEN_LEAVE,
} Then;

// ---- Showing ----

static void print_heading(const json_t *progress) {
    int rules = number_at(progress, "rules"), left = number_at(progress, "questions_left");
    g_autofree char *title = g_strdup_printf("Question %d", number_at(progress, "answers") + 1);
    g_autoptr(GString) rest = g_string_new("");
    if (rules > 0)
        g_string_append_printf(rest, " · %d rule%s so far", rules, plural(rules));
    if (left > 1 && rules > 0) // before that, it is only a guess
        g_string_append_printf(rest, " · about %d more for a proof", left);
    page_put(stderr, STYLE_STRONG, title);
    page_put(stderr, STYLE_FAINT, rest->str);
    fputs("\n\n", stderr);
}

static void print_focus(const json_t *focus) {
    g_autoptr(GString) places = g_string_new("");
    for (size_t i = 0; i < json_array_size(focus); i++)
        g_string_append_printf(places, "%s%s %s", i ? ", " : "",
                               text_at(json_array_get(focus, i), "dimension"),
                               text_at(json_array_get(focus, i), "label"));
    if (places->len)
        page_say(stderr, STYLE_STRONG, "", "Look first at %s.", places->str);
}

static void print_example_question(Conversation *talk) {
    print_tables(stderr, talk->layout, json_object_get(talk->message, "values"));
    print_view(stderr, json_object_get(talk->message, "view"));
    print_focus(json_object_get(talk->message, "focus"));
    bool complete = json_is_true(json_object_get(talk->message, "complete"));
    page_say(stderr, STYLE_PLAIN, "", "%s",
             complete ? "Is this acceptable?" : "This is only a part. Is it acceptable so far?");
    page_say(stderr, STYLE_FAINT, "", "%s",
             talk->examples_shown++ == 0
                 ? "Type yes, no, or best of all the rule that it breaks, in your own words."
                 : "yes, no, or the rule that it breaks · skip, undo, rules, stop, help");
}

static void print_rule_question(const Conversation *talk) {
    if (text_at(talk->message, "words"))
        page_say(stderr, STYLE_PLAIN, "", "I read \"%s\" as:", text_at(talk->message, "words"));
    else
        page_say(stderr, STYLE_PLAIN, "", "Here is a guess:");
    fputc('\n', stderr);
    if (json_object_get(talk->message, "definition")) {
        page_say(stderr, STYLE_RULE, "  ", "%s", text_at(talk->message, "text"));
        fputs("\nIs that right?\n", stderr);
    } else {
        page_rule(stderr, "  ", talk->message);
        print_reading_notes(stderr, talk->layout, talk->message);
        fputs("\nMust this always hold?\n", stderr);
    }
    page_say(stderr, STYLE_FAINT, "",
             "yes, no, where possible, or a better wording · skip, undo, rules, stop, help");
}

static bool ends_as(const Conversation *talk, const char *ending) {
    return g_strcmp0(text_at(talk->message, "done"), ending) == 0;
}

static const json_t *clashing_answers(const Conversation *talk) {
    return json_object_get(json_object_get(talk->message, "clash"), "answers");
}

// The accepted examples that break the rule of a clash.
static size_t count_against(const Conversation *talk) {
    return json_array_size(json_object_get(json_object_get(talk->message, "clash"), "against"));
}

// Only a clash between answers can be put right from here.
static bool is_final(const Conversation *talk) {
    return ends_as(talk, "stopped") || (talk->step == TACIT_DONE && interrupted()) ||
           (ends_as(talk, "conflict") && json_array_size(clashing_answers(talk)) == 0);
}

static void print_end(const Conversation *talk) {
    int rules = number_at(json_object_get(talk->message, "progress"), "rules");
    if (rules > 0 && rules <= MAX_RULES_AT_END && !ends_as(talk, "conflict")) {
        review_rules(talk->session);
        fputc('\n', stderr);
    }
    print_ending(talk->layout, talk->message);
    fputc('\n', stderr);
    if (is_final(talk))
        return;
    if (ends_as(talk, "conflict")) {
        int against = (int)count_against(talk);
        if (against)
            page_say(stderr, STYLE_PLAIN, "",
                     "Type keep to keep the rule and drop the %d accepted example%s against it.",
                     against, plural(against));
        page_say(stderr, STYLE_PLAIN, "", "Which answer shall I withdraw?");
        page_say(stderr, STYLE_FAINT, "", "its number · undo, rules, stop, help");
    } else {
        page_say(stderr, STYLE_PLAIN, "", "Press Enter to finish, or type a rule that I missed.");
        page_say(stderr, STYLE_FAINT, "", "rules, why N, withdraw N, undo, help");
    }
}

static void print_step(Conversation *talk) {
    const json_t *progress = json_object_get(talk->message, "progress");
    fputc('\n', stderr);
    if (text_at(talk->message, "remark")) {
        page_say(stderr, STYLE_PLAIN, "", "%s", text_at(talk->message, "remark"));
        fputc('\n', stderr);
    }
    if (talk->step == TACIT_DONE) {
        print_end(talk);
        return;
    }
    bool stable = json_is_true(json_object_get(progress, "stable"));
    if (stable && !talk->offered_stop && !text_at(talk->message, "remark")) {
        page_say(
            stderr, STYLE_PLAIN, "",
            "The rules have not changed for a while. You may stop here, or go on for a proof.");
        fputc('\n', stderr);
    }
    talk->offered_stop = stable;
    print_heading(progress);
    if (talk->step == TACIT_ASK_RULE)
        print_rule_question(talk);
    else
        print_example_question(talk);
}

// ---- What the user may type. Each gets the text of its pattern's group. ----

// Takes `line` over. A refusal is part of the conversation, not a failure of the program.
static Then say(const Conversation *talk, json_t *line) {
    g_autofree char *text = json_dumps(line, 0);
    json_decref(line);
    g_autoptr(tacit_error) error = NULL;
    if (tacit_session_send(talk->session, text, &error))
        return THEN_NEXT;
    g_autofree char *message = g_strdup(tacit_error_message(error));
    if (tacit_error_code(error) != TACIT_ERROR_STORE) // those start with a path
        message[0] = g_ascii_toupper(message[0]);
    page_say(stderr, STYLE_WARNING, "", "%s", message);
    return THEN_PROMPT;
}

static Then answer(const Conversation *talk, const char *word, const char *reason) {
    return say(talk, json_pack("{s:s, s:s*}", "answer", word, "reason", reason));
}

static Then on_tell(Conversation *talk, const char *sentence) {
    return say(talk, json_pack("{s:s}", "tell", sentence));
}

static Then on_yes(Conversation *talk, G_GNUC_UNUSED const char *text) {
    return answer(talk, "yes", NULL);
}

static Then on_wish(Conversation *talk, const char *weight) {
    g_autofree char *word = g_ascii_strdown(weight, -1);
    json_t *given = !*word                   ? NULL
                    : g_ascii_isdigit(*word) ? json_integer(atoi(word))
                                             : json_string(word);
    return say(talk, json_pack("{s:s, s:o*}", "answer", "wish", "wish", given));
}

// "No, at most three" turns a rule down and offers another.
static Then on_no(Conversation *talk, const char *reason) {
    Then then = answer(talk, "no", *reason ? reason : NULL);
    if (then == THEN_NEXT && *reason && talk->step == TACIT_ASK_RULE)
        on_tell(talk, reason);
    return then;
}

static Then on_skip(Conversation *talk, G_GNUC_UNUSED const char *text) {
    return answer(talk, "skip", NULL);
}

static Then on_undo(Conversation *talk, G_GNUC_UNUSED const char *text) {
    return answer(talk, "undo", NULL);
}

static Then on_stop(Conversation *talk, G_GNUC_UNUSED const char *text) {
    return talk->step == TACIT_DONE ? THEN_LEAVE : answer(talk, "stop", NULL);
}

static Then on_nothing(Conversation *talk, G_GNUC_UNUSED const char *text) {
    return talk->step == TACIT_DONE && !ends_as(talk, "conflict") ? THEN_LEAVE : THEN_PROMPT;
}

static Then on_show(G_GNUC_UNUSED Conversation *talk, G_GNUC_UNUSED const char *text) {
    return THEN_NEXT;
}

static Then on_rules(Conversation *talk, G_GNUC_UNUSED const char *text) {
    review_rules(talk->session);
    return THEN_PROMPT;
}

static Then on_answers(Conversation *talk, G_GNUC_UNUSED const char *text) {
    review_answers(talk->session, talk->layout);
    return THEN_PROMPT;
}

static Then on_model(Conversation *talk, G_GNUC_UNUSED const char *text) {
    g_autofree char *model = tacit_session_model(talk->session, NULL);
    page_put(stderr, STYLE_PLAIN, model);
    return THEN_PROMPT;
}

static Then on_why(Conversation *talk, const char *number) {
    json_auto_t *rule = review_find_rule(talk->session, atoi(number));
    if (rule)
        review_reasons(talk->session, talk->layout, rule);
    return THEN_PROMPT;
}

static Then on_withdraw_answer(Conversation *talk, const char *number) {
    Then then = say(talk, json_pack("{s:{s:i}}", "withdraw", "answer", atoi(number)));
    if (then == THEN_NEXT)
        page_say(stderr, STYLE_PLAIN, "", "Answer %s is withdrawn.", number);
    return then;
}

static Then on_withdraw_rule(Conversation *talk, const char *number) {
    json_auto_t *rule = review_find_rule(talk->session, atoi(number));
    if (!rule)
        return THEN_PROMPT;
    Then then = say(talk, json_pack("{s:{s:s}}", "withdraw", "rule", text_at(rule, "rule")));
    if (then == THEN_NEXT) {
        page_say(stderr, STYLE_PLAIN, "",
                 "Withdrawn, with the answers that led to it (undo brings them back):");
        page_rule(stderr, "  ", rule);
    }
    return then;
}

static Then on_found(Conversation *talk, G_GNUC_UNUSED const char *text) {
    json_decref(talk->found);
    talk->found = found_print(talk->session, false);
    return THEN_PROMPT;
}

static Then on_ticks(Conversation *talk, const char *reply) {
    json_t *line = found_read_reply(talk->found, reply);
    return line ? say(talk, line) : THEN_PROMPT;
}

static Then on_keep(Conversation *talk, G_GNUC_UNUSED const char *text) {
    if (!count_against(talk)) {
        page_say(stderr, STYLE_WARNING, "",
                 "That is for when a rule breaks examples that you accepted.");
        return THEN_PROMPT;
    }
    const json_t *rules = json_object_get(json_object_get(talk->message, "clash"), "rules");
    return say(talk, json_pack("{s:{s:s}}", "withdraw", "against",
                               text_at(json_array_get(rules, 0), "rule")));
}

static Then on_number(Conversation *talk, const char *number) {
    const json_t *answers = clashing_answers(talk);
    for (size_t i = 0; i < json_array_size(answers); i++)
        if (number_at(json_array_get(answers, i), "number") == atoi(number))
            return on_withdraw_answer(talk, number);
    page_say(stderr, STYLE_WARNING, "", "%s",
             answers ? "Type the number of one of the answers above."
                     : "Type help to see what you can say.");
    return THEN_PROMPT;
}

// In a clash, the numbers on the screen are those of answers.
static Then on_withdraw(Conversation *talk, const char *number) {
    return ends_as(talk, "conflict") ? on_number(talk, number) : on_withdraw_rule(talk, number);
}

static bool differ_only_in_spaces(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " ");
        b += strspn(b, " ");
        if (!*a || *a != *b)
            return *a == *b;
    }
}

// "x = y" where x equals y may be what is wrong, or a rule.
static bool is_true_condition(const json_t *readings, const char *typed) {
    for (size_t i = 1; i < json_array_size(readings); i++) {
        const json_t *reading = json_array_get(readings, i);
        if (differ_only_in_spaces(text_at(reading, "rule"), typed))
            return json_array_size(json_object_get(reading, "broken")) == 0;
    }
    return false;
}

// A sentence about an example is a "no" with its reason, but only if it is one: a slip of the
// fingers, or a rule that this example keeps, must not be saved as a refusal.
static Then on_sentence(Conversation *talk, const char *sentence) {
    if (talk->step != TACIT_ASK_EXAMPLE)
        return on_tell(talk, sentence);
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *result =
        take_json(tacit_session_read(talk->session, sentence, true, &error), &error);
    const json_t *best = json_array_get(json_object_get(result, "readings"), 0);
    if (json_object_get(result, "parts") || json_object_get(result, "definition") ||
        json_object_get(result, "unknown"))
        return on_tell(talk, sentence);
    if (is_true_condition(json_object_get(result, "readings"), sentence)) {
        page_say(stderr, STYLE_PLAIN, "",
                 "That is true of this example. Put \"no,\" before it if it is what is wrong, or "
                 "\"tell\" if it is a rule.");
        return THEN_PROMPT;
    }
    if (json_array_size(json_object_get(best, "broken")) > 0)
        return answer(talk, "no", sentence);
    if (best) {
        page_say(stderr, STYLE_PLAIN, "",
                 "As I read it, this example does not break that rule, so I take it as a rule of "
                 "its own.");
        return on_tell(talk, sentence);
    }
    if (result) {
        const char *remark = text_at(result, "remark");
        page_say(stderr, STYLE_WARNING, "", "I could not read that as a rule.%s%s",
                 remark ? " " : "", remark ? remark : "");
        page_say(
            stderr, STYLE_PLAIN, "",
            "Try other words or MiniZinc. Or just type no, and I will narrow the example down.");
    }
    return THEN_PROMPT;
}

static Then on_help(Conversation *talk, const char *text);

#define NUMBER "(\\d{1,9})"
#define ENDS "[.!]*"

// The first pattern that matches the whole line wins. "No early shift after a night" is a sentence.
static const struct {
    const char *pattern;
    Then (*run)(Conversation *talk, const char *text);
    const char *usage, *help;
} REPLIES[] = {
    {"(?:y|yes|yeah|yep|ok|okay|fine|correct|right)" ENDS, on_yes, "yes",
     "The example is fine, or the rule must always hold"},
    {"(?:n|no|nope|wrong)" ENDS, on_no, "no", "The example is wrong, or the rule need not hold"},
    {"no(?:\\s*[,:;.!]|\\s+[-–—]+\\s|\\s+because\\s)\\s*(?:because\\s+)?(.*)", on_no, "no, REASON",
     "The same, with the rule that it breaks, in English or MiniZinc; the reason alone will do"},
    {"(?:yes[\\s,]+)?(?:wish|ideally|(?:where|if|when) "
     "possible)(?|[\\s,]+(low|middle|high)|[\\s,]+weight\\s+" NUMBER ")?" ENDS,
     on_wish, "where possible",
     "The rule is a wish; add low, high or weight N for how much it matters"},
    {"(?:s|skip|pass|not sure|dunno|(?:i )?(?:don['’]?t|do not) know)" ENDS, on_skip, "skip",
     "You do not know"},
    {"u|undo|back|oops" ENDS, on_undo, "undo", "Take back the last thing that you said"},
    {"tell:?\\s+(.+)", on_tell, "tell RULE", "Add a rule that has nothing to do with the question"},
    {"r|rules|list", on_rules, "rules", "List the rules so far"},
    {"why\\s+(?:rule\\s+)?" NUMBER "\\??", on_why, "why N", "Show the answers that led to rule N"},
    {"withdraw\\s+" NUMBER, on_withdraw, "withdraw N", "Drop rule N, and those answers"},
    {"withdraw\\s+rule\\s+" NUMBER, on_withdraw_rule, NULL, NULL},
    {"answers", on_answers, "answers", "List your answers"},
    {"withdraw\\s+answer\\s+" NUMBER, on_withdraw_answer, "withdraw answer N", "Drop answer N"},
    {"found", on_found, "found", "List the patterns in the tables that you accepted"},
    {"((?:(?:tick|wish|cross)(?:[\\s,]+(?:all|\\d+(?:-\\d+)?))+[\\s,]*)+)", on_ticks, "tick N ...",
     "Confirm those of that list; likewise wish N and cross N"},
    {"keep" ENDS, on_keep, "keep", "In a clash, keep the rule and drop the examples that break it"},
    {"model", on_model, "model", "Show the model so far, in MiniZinc"},
    {"show|again", on_show, "show", "Show the question again"},
    {"q|quit|exit|stop|done", on_stop, "stop",
     "Finish with what is known, as Ctrl-C does; you can go on later"},
    {"h|help|\\?|why\\??|withdraw|tell", on_help, NULL, NULL},
    {NUMBER, on_number, NULL, NULL},
    {"", on_nothing, NULL, NULL},
};

static Then on_help(G_GNUC_UNUSED Conversation *talk, G_GNUC_UNUSED const char *text) {
    for (size_t i = 0; i < G_N_ELEMENTS(REPLIES); i++) {
        if (!REPLIES[i].usage)
            continue;
        g_autofree char *lead = g_strdup_printf("  %-19s", REPLIES[i].usage);
        page_say(stderr, STYLE_PLAIN, lead, "%s", REPLIES[i].help);
    }
    page_say(stderr, STYLE_FAINT, "  ",
             "Tab completes a name, and the up arrow brings back a line.");
    return THEN_PROMPT;
}

// The reply that the line is, with the text of its group; -1 for a sentence.
static int match_reply(const char *line, char **text) {
    for (int i = 0; i < (int)G_N_ELEMENTS(REPLIES); i++) {
        g_autofree char *whole = g_strdup_printf("^(?:%s)$", REPLIES[i].pattern);
        g_autoptr(GRegex) pattern = g_regex_new(whole, G_REGEX_CASELESS, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(pattern, line, 0, &match)) {
            *text = g_match_info_fetch(match, 1);
            return i;
        }
    }
    return -1;
}

// The lines of a pasted list arrive at once, and go to the session as one text. A reply that was
// typed ahead of its question is left in `*ahead`.
static Then take_reply(Conversation *talk, Editor *editor, char **ahead) {
    g_autofree char *line = *ahead ? g_steal_pointer(ahead) : editor_read(editor), *text = NULL;
    int reply = match_reply(line ? line : "stop", &text);
    if (reply >= 0)
        return REPLIES[reply].run(talk, text ? text : "");
    g_autoptr(GString) pasted = g_string_new(line);
    while (!*ahead && input_is_waiting()) {
        g_autofree char *next = editor_read(editor), *group = NULL;
        if (!next || (*next && match_reply(next, &group) >= 0))
            *ahead = g_strdup(next ? next : "stop");
        else
            g_string_append_printf(pasted, "\n%s", next);
    }
    return on_sentence(talk, g_strchomp(pasted->str));
}

// ---- The conversation ----

static void add_names(GPtrArray *names, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_is_string(json_array_get(list, i)))
            g_ptr_array_add(names, printable(json_string_value(json_array_get(list, i))));
}

static GPtrArray *names_in(const json_t *layout) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const json_t *tables = json_object_get(layout, "tables");
    for (size_t i = 0; i < json_array_size(tables); i++) {
        const json_t *table = json_array_get(tables, i), *axes = json_object_get(table, "axes");
        g_ptr_array_add(names, printable(text_at(table, "name")));
        add_names(names, json_object_get(json_object_get(table, "domain"), "values"));
        for (size_t k = 0; k < json_array_size(axes); k++)
            add_names(names, json_object_get(json_array_get(axes, k), "labels"));
    }
    return names;
}

static void greet(Conversation *talk, const char *session_path) {
    json_auto_t *progress = take_json(tacit_session_view(talk->session, "progress", NULL), NULL);
    int answers = number_at(progress, "answers"), given = number_at(progress, "given");
    page_say(stderr, STYLE_STRONG, "", "Learning the rules of %s", text_at(talk->layout, "name"));
    if (answers > 0)
        page_say(stderr, STYLE_PLAIN, "", "Welcome back. I am going on from your %d answer%s.",
                 answers, plural(answers));
    else
        page_say(stderr, STYLE_PLAIN, "",
                 "I show examples, and you tell me what is wrong with them. Type help for more.");
    if (given > 0)
        page_say(stderr, STYLE_PLAIN, "", "I have %d example%s from your spreadsheets.", given,
                 plural(given));
    page_say(stderr, STYLE_FAINT, "", "Each answer is saved in %s", session_path);
    if (given > 0 && answers == 0)
        talk->found = found_print(talk->session, true);
}

bool answer_at_terminal(tacit_session *session, const char *session_path) {
    json_auto_t *layout = take_json(tacit_session_view(session, "layout", NULL), NULL);
    g_autoptr(GPtrArray) names = names_in(layout);
    g_autoptr(Editor) editor = editor_new(names);
    Conversation talk = {.session = session, .layout = layout};
    g_autofree char *ahead = NULL;
    greet(&talk, session_path);
    for (Then then = THEN_NEXT; then != THEN_LEAVE;) {
        talk.step = await_step(session);
        if (talk.step == TACIT_FAILED)
            break;
        json_auto_t *message = step_message(session);
        talk.message = message;
        print_step(&talk);
        then = is_final(&talk) ? THEN_LEAVE : THEN_PROMPT;
        while (then == THEN_PROMPT)
            then = take_reply(&talk, editor, &ahead);
    }
    json_decref(talk.found);
    return talk.step != TACIT_FAILED;
}
