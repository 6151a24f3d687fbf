// From sketch to rule, on sketches that are given here and so do not depend on the model's weights.
#include <string.h>

#include "english/english.h"
#include "reader/candidates.h"
#include "reader/link/names.h"
#include "reader/search.h"
#include "reader/sketches.h"

static Encoder *encoder;

// In a sketch here, the text in square brackets is the sentence, and a word with @ is pointed at.
static const struct {
    const char *problem, *sketch, *rule;
} CASES[] = {
    {ROSTER, "none [@Bo @lates]", "forall(d in Day)(rota[d, late] != Bo)"},
    {ROSTER, "some each [@Bo @Sunday]", "exists(s in Shift)(rota[Sun, s] = Bo)"},
    {ROSTER, "none [@Bo] under [@Wednesday]",
     "forall(d in {Mon, Tue}, s in Shift)(rota[d, s] != Bo)"},
    {ROSTER, "none [@Bo @Sat] to [@Mon]",
     "forall(d in {Sat, Sun, Mon}, s in Shift)(rota[d, s] != Bo)"},
    {ROSTER, "only [@nights] : [@Ana @Bo]", "forall(d in Day)(rota[d, night] in {Ana, Bo})"},
    {PLAN, "only [@Amy] : [@nights]", "forall(d in Day)(plan[Amy, d] != day)"},
    {PLAN, "none not [@Raj day @2]", "plan[Amy, 2] = off /\\ plan[Will, 2] = off"},
    {PLAN, "none [@Amy @last two days]", "plan[Amy, 13] = off /\\ plan[Amy, 14] = off"},
    {PLAN, "none [@Amy week @2] weekend", "plan[Amy, 13] = off /\\ plan[Amy, 14] = off"},
    {FLAGS, "none [nurse @2 day @2] to [to @4]", "forall(d in 2..4, s in Shift)(not on[2, d, s])"},
    {WARD, "none [@Ben] over [@8pm]", "forall(d in Day)(roster[Ben, d] != night)"},
    {WARD, "none from [band @6 @nights]",
     "forall(n in Nurse, d in Day where band[n] >= 6)(roster[n, d] != night)"},
    {WARD, "count of hours each [@Cy] week max [@contract]",
     "forall(w in 0..1)(sum(d in Day where (d - 1) div 7 = w)(hours[roster[Cy, d]]) <= 20)"},
    {WARD, "count of hours each [@Cy] max [@37.5]", "sum(d in Day)(hours[roster[Cy, d]]) <= 37"},
    {PLAN, "count off of weekend each [@Amy] min 1",
     "exists(d in {6, 13})(plan[Amy, d] = off /\\ plan[Amy, d + 1] = off)"},
    {ROSTER, "count off of day each [@Bo] min [@6]",
     "count(d in Day)(exists(s in Shift)(rota[d, s] = Bo)) <= 1"},
    {PLAN, "count off of day each [@Amy] window [@4] day min 1",
     "forall(d in 1..11)(exists(e in d..d + 3)(plan[Amy, e] = off))"},
    {FLAGS, "count of who each day what bare 2",
     "forall(d in Day, s in Shift)(count(n in Nurse)(on[n, d, s]) = 2)"},
    {PLAN, "count [@Amy @nights] : [@Raj] gt that",
     "count(plan[Amy, ..], night) > count(plan[Raj, ..], night)"},
    {HOURS, "count of hours each who max [@20]", "forall(t in Tutor)(sum(hours[t, ..]) <= 20)"},
    {PLAN, "even [@nights] each who",
     "forall(a, b in Clerk)(count(plan[a, ..], night) <= count(plan[b, ..], night) + 1)"},
    {TIMETABLE, "run [@art] along day each who max 1",
     "forall(p, q in Period)(lesson[Monday, p] = art -> lesson[Tuesday, q] != art)"},
    {PLAN, "block off along day each [@Raj] min 2",
     "exists(d in 1..13)(plan[Raj, d] = off /\\ plan[Raj, d + 1] = off)"},
    {FLAGS, "run along time each who max 1",
     "forall(n in Nurse)(forall(d in Day)(not (on[n, d, early] /\\ on[n, d, late])) /\\ forall(d "
     "in 1..4)(not (on[n, d, late] /\\ on[n, d + 1, early])))"},
    {ROSTER, "never [@night] : [@late] each who",
     "forall(d, e in Day where e = d + 1)(rota[d, night] != rota[e, late])"},
    {PLAN, "after [@nights] for 2 : off each [@Amy]",
     "forall(d in 1..12)(plan[Amy, d] = night /\\ plan[Amy, d + 1] = night -> plan[Amy, d + 2] = "
     "off)"},
    {PLAN, "after weekend : off [@Tuesday] each [@Amy]",
     "plan[Amy, 6] != off \\/ plan[Amy, 7] != off -> plan[Amy, 9] = off"},
    {PLAN, "after what : that off each [@Amy]",
     "forall(d in 1..13)(plan[Amy, d] != off -> plan[Amy, d + 1] = off \\/ plan[Amy, d + 1] = "
     "plan[Amy, d])"},
    {PLAN, "ending [@nights] : off for 2 each [@Amy]",
     "forall(d in 1..12)(plan[Amy, d] = night /\\ plan[Amy, d + 1] != night -> plan[Amy, d + 1] = "
     "off /\\ plan[Amy, d + 2] = off)"},
    {TIMETABLE, "preceded [@drama] : [@art] each who",
     "forall(d in Day, p in 2..3)(lesson[d, p] = drama -> lesson[d, p - 1] = art)"},
    {TIMETABLE, "is [@art] lt [@drama] each who day",
     "forall(d in Day, p, q in Period where p < q)(lesson[d, p] = drama -> lesson[d, q] != art)"},
    {TIMETABLE, "apart [@art @drama] along slot each who",
     "forall(d in Day, p, q in Period where abs(p - q) = 1)(lesson[d, p] = art -> lesson[d, q] != "
     "drama)"},
    {ROSTER, "apart [@Ana @Bo] each day what",
     "forall(d in Day, s, t in Shift)(rota[d, s] = Ana -> rota[d, t] != Bo)"},
    {PLAN, "apart [@Amy @Raj] each day what",
     "forall(d in Day)(plan[Amy, d] = plan[Raj, d] -> plan[Amy, d] = off)"},
    {PLAN, "apart [@Amy @Raj] in off each day",
     "forall(d in Day)(plan[Amy, d] != off \\/ plan[Raj, d] != off)"},
    {PLAN, "together day each [@Amy] weekend",
     "forall(d in {6, 13})(plan[Amy, d] = off <-> plan[Amy, d + 1] = off)"},
    {LEAGUE, "meet [@Ajax] : [@Bury] in first day each half min 1",
     "opponent[Ajax, 1] = Bury /\\ opponent[Ajax, 4] = Bury"},
    {LEAGUE, "meet each what eq 1",
     "forall(t, u in Team, v in Venue where t != u)(count(r in Round)(opponent[t, r] = u /\\ "
     "venue[t, r] = v) = 1)"},
    {ORDER, "is [@A] ne ends", "slot[A] in 2..4"},
    {ORDER, "is [@A] eq [@last two]", "slot[A] >= 4"},
    {ORDER, "between [@A] : [@B @C]",
     "(slot[B] < slot[A] /\\ slot[A] < slot[C]) \\/ (slot[C] < slot[A] /\\ slot[A] < slot[B])"},
    {ORDER, "spacing [@A] : [@B] eq 2", "abs(slot[A] - slot[B]) = 3"},
    {ORDER, "ahead [@C] max 2", "count(a in Act)(slot[a] < slot[C]) <= 2"},
    {ORDER, "falling [@C @A @B]", "slot[C] > slot[A] /\\ slot[A] > slot[B]"},
    {EXAMS, "is [@Botany] eq [@last exam]",
     "time[Botany] > time[Algebra] /\\ time[Botany] > time[Civics]"},
    {EXAMS, "count of who each [@room] time max 1",
     "forall(a, b in Exam where a < b)(room[a] = room[b] -> time[a] != time[b])"},
    {PLACES, "is [@Cy] ne last", "at[3] != Cy"},
    {PLACES, "different who", "alldifferent(at)"},
    {KINDS, "earlier [@Al] : [@drums] eq step", "name[Al] + 1 = music[drums]"},
    {KINDS, "different [@Al @piano @3]", "alldifferent([name[Al], music[piano], 3])"},
    {HOUSES, "is [@Al] eq [@dog]", "forall(h in House)(name[h] = Al -> pet[h] = dog)"},
    {HOUSES, "is [@cat] lt [@Di]", "forall(g, h in House)(pet[g] = cat /\\ name[h] = Di -> g < h)"},
    {PETS, "is [@25] ne [@cat]", "forall(p in Person)(age[p] != 25 \\/ pet[p] != cat)"},
    {PETS, "different [@Al @dog @30]",
     "pet[Al] != dog /\\ age[Al] != 30 /\\ forall(p in Person)(pet[p] != dog \\/ age[p] != 30)"},
    {ORDER, "between [@A] : [@B @C in that order]", "slot[B] < slot[A] /\\ slot[A] < slot[C]"},
    {EXAMS, "is [@Botany] eq [@Hall @10]", "room[Botany] = Hall /\\ time[Botany] = 10"},
    {EXAMS, "different who [same room same time]",
     "forall(a, b in Exam where a < b)(room[a] != room[b] \\/ time[a] != time[b])"},
    {EXAMS, "or is [@Botany] eq [@Hall] some [@Civics]",
     "room[Botany] = Hall \\/ room[Civics] = Hall"},
    {COUPLES, "together partner [couples]", "table_of[Ada] = table_of[Bill]"},
    {COUPLES, "count of who each [@table] max 1 [seats]",
     "forall(t in Table)(count(table_of, t) <= seats[t])"},
    {COUPLES, "is [@guests whose age is over 70] ne [@1]", "table_of[Dan] != 1"},
    {PLAN, "if each [@Amy] week some [@Sunday] none [@Monday]",
     "plan[Amy, 7] != off -> plan[Amy, 8] = off"},
    {PLAN, "if each [@Amy] week some weekend none [@Friday]",
     "forall(d in {6, 13})(plan[Amy, d] != off \\/ plan[Amy, d + 1] != off -> plan[Amy, d - 1] = "
     "off)"},
    {ROSTER, "none [@Bo @Mon or @Fri off]",
     "exists(d in {Mon, Fri})(forall(s in Shift)(rota[d, s] != Bo))"},
    {FLAGS, "count [@early and @late] of who each day min 1",
     "forall(d in Day, s in Shift)(exists(n in Nurse)(on[n, d, s]))"},
    {"enum Day = {Mon, Tue}; set of int: Period = 1..3; enum Topic = {art, free}; array[Day, "
     "Period] of var Topic: lesson;",
     "gap along slot max [@1 gap a week]",
     "exists(d in Day)(lesson[d, 1] = free \\/ lesson[d, 2] = art \\/ lesson[d, 3] = free)"},
    {LIST, "sum [@first three] lt [@last]", "x[1] + x[2] + x[3] < x[12]"},
    {LIST, "sum [@2x1 @three times x2] eq odd", "x[2] mod 2 != 0"},
    {GRID, "different each diagonal [the anti diagonal]",
     "alldifferent([grid[i, 5 - i] | i in 1..4])"},
    {GRID, "different each box [the top right box]",
     "alldifferent([grid[r, c] | r in 1..2, c in 3..4])"},
    {PETS, "is [@dog] eq [@25]", "forall(p in Person)(pet[p] = dog -> age[p] = 25)"},
    {PETS, "later [@cat] : [@Di] eq [@5]",
     "forall(p in Person)(pet[p] = cat -> age[p] = age[Di] + 5)"},
    {PETS, "is [@dog] lt [@cat]",
     "forall(p, q in Person)(pet[p] = dog /\\ pet[q] = cat -> age[p] < age[q])"},
    {CLUES, "earlier [@Wade] : [@teapot] eq step", "Wade = tea_pot - 10"},
    {CLUES, "pairing [@Wade @Nieves] : [@10 @teapot]",
     "(Wade = 10 /\\ 'Dr. Nieves' = tea_pot) \\/ (Wade = tea_pot /\\ 'Dr. Nieves' = 10)"},
    {CLUES, "different [@Wade @teapot @30]", "Wade != tea_pot /\\ Wade != 30 /\\ tea_pot != 30"},
    {CLUES, "count [@rain @picnic] of who eq 1", "rain xor picnic"},
    {LIST, "different [@x1] to [@x4]", "alldifferent([x[i] | i in 1..4])"},
    {LIST, "average [@x1 @x2] gt [@4]", "x[1] + x[2] > 8"},
    {LIST, "is [@x1] eq odd", "x[1] mod 2 != 0"},
    {GRID, "different each column box",
     "forall(c in 1..4)(alldifferent(grid[.., c])) /\\ forall(i, j in 0..1)(alldifferent([grid[2 * "
     "i + r, 2 * j + c] | r, c in 1..2]))"},
    {GRID, "different each diagonal",
     "alldifferent([grid[i, i] | i in 1..4]) /\\ alldifferent([grid[i, 5 - i] | i in 1..4])"},
    {GRID, "distance neighbour ne 0",
     "forall(i in 1..4, j in 1..3)(grid[i, j] != grid[i, j + 1] /\\ grid[j, i] != grid[j + 1, i])"},
    {GRID, "falling each column min", "forall(r in 1..3, c in 1..4)(grid[r, c] >= grid[r + 1, c])"},
    {GRID, "sum corner eq [@10]", "grid[1, 1] + grid[1, 4] + grid[4, 1] + grid[4, 4] = 10"},
};

typedef struct {
    Problem *problem;
    Lexicon *lexicon;
    GStringChunk *strings;
    Words *words;
} Linked;

static Linked link_sentence(const char *declarations, const char *sentence) {
    Linked linked = {problem_from_text(declarations), NULL, g_string_chunk_new(64),
                     g_new(Words, 1)};
    linked.lexicon = lexicon_new(linked.problem);
    Linker linker = {linked.problem, linked.lexicon, encoder_vocabulary(encoder), linked.strings};
    if (!names_link(&linker, sentence, linked.words, NULL))
        linked.words->count = 0;
    return linked;
}

static void linked_clear(Linked *linked) {
    g_free(linked->words);
    g_string_chunk_free(linked->strings);
    lexicon_free(linked->lexicon);
    problem_free(linked->problem);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Linked, linked_clear)

static GArray *fill(const Linked *linked, Sketch sketch, const int *shown) {
    g_autoptr(GArray) sketches = g_array_new(false, false, sizeof(Sketch));
    g_array_append_val(sketches, sketch);
    return candidates_new(linked->problem, linked->lexicon, linked->words, sketches,
                          (ReadContext){.shown = shown});
}

static void test_cases(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(GStrv) parts = g_strsplit(CASES[i].sketch, " ", -1);
        g_autoptr(GString) sentence = g_string_new("then");
        Sketch sketch = {0};
        bool said = false;
        for (char **part = parts; *part; part++) {
            const char *text = *part + strspn(*part, "[@");
            Keyword keyword = KEY_END;
            said |= **part == '[';
            while (keyword < KEY_WORD && (said || !g_str_equal(KEYWORD_NAMES[keyword], text)))
                keyword++;
            if (!said || strchr(*part, '@'))
                sketch.steps[sketch.count++] = (SketchStep){keyword, (int)sentence->len + 1};
            if (said)
                g_string_append_printf(sentence, " %.*s", (int)strcspn(text, "]"), text);
            said &= !strchr(text, ']');
        }
        g_auto(Linked) linked = link_sentence(CASES[i].problem, sentence->str);
        for (SketchStep *step = sketch.steps; step < sketch.steps + sketch.count; step++) {
            const char *start = sentence->str + step->word;
            for (step->word = 0;
                 step->keyword == KEY_WORD && linked.words->words[step->word].start < start;)
                step->word++;
        }
        g_autoptr(GArray) candidates = fill(&linked, sketch, NULL);
        const RankedForm *best = &g_array_index(candidates, RankedForm, 0);
        if (!best->rule || !rule_means(linked.problem, best->rule, CASES[i].rule)) {
            g_autofree char *text =
                best->rule ? minizinc_write_expr(best->rule->expr) : g_strdup(best->filled.fault);
            g_test_fail();
            g_test_message("%s gave %s", CASES[i].sketch, text ? text : "nothing");
        }
    }
}

static const char *pick(GRand *random, char **choices) {
    return choices[g_rand_int_range(random, 0, (int)g_strv_length(choices))];
}

// The network may write any sketch at all. What is made from it must read back as itself.
static void test_random_sketches(void) {
    static const char *const PROBLEMS[] = {ROSTER, PLAN,   FLAGS, TIMETABLE, HOURS,  ORDER, PLACES,
                                           EXAMS,  PETS,   CLUES, LIST,      GRID,   WARD,  LEAGUE,
                                           PARTY,  SCHOOL, KINDS, HOUSES,    COUPLES};
    g_auto(GStrv) common =
        g_strsplit("two|3|0|99|2.5|first|last two|middle|to|off|row 2|x1|r1c2|day 2|week 9|Sunday|"
                   "3 Feb|30 Feb|2pm|wibble|1000000000",
                   "|", -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int built = 0, rounds = g_test_thorough() ? 20000 : 500;
    for (int round = 0; round < rounds; round++) {
        const char *declarations = PROBLEMS[round % G_N_ELEMENTS(PROBLEMS)];
        g_auto(GStrv) names = g_regex_split_simple("(?:\\W|\\b(?:enum|array|of|var|set|int)\\b)+",
                                                   declarations, 0, 0);
        g_autoptr(GString) sentence = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 2, 7); i > 0; i--)
            g_string_append_printf(sentence, "%s ",
                                   pick(random, g_rand_int_range(random, 0, 3) ? names : common));
        g_auto(Linked) linked = link_sentence(declarations, sentence->str);
        g_autofree int *shown = round % 5 ? NULL : example_new(linked.problem);
        for (int i = 0; linked.words->count && i < 60; i++) {
            g_autoptr(GArray) candidates =
                fill(&linked, random_sketch(random, linked.words), shown);
            const Rule *rule =
                candidates->len ? g_array_index(candidates, RankedForm, 0).rule : NULL;
            g_autofree char *text = rule ? minizinc_write_expr(rule->expr) : NULL;
            g_autofree char *english = rule ? english_rule(linked.problem, rule) : NULL;
            g_assert_true(!rule ||
                          (*english && rule_from_text(linked.problem, text)->term == rule->term));
            built += rule != NULL;
        }
    }
    g_assert_cmpint(built, >, rounds / 2);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    encoder = encoder_open(MODEL_FOLDER, NULL);
    g_assert_nonnull(encoder);
    g_test_add_func("/fill/cases", test_cases);
    g_test_add_func("/fill/random-sketches", test_random_sketches);
    int status = g_test_run();
    encoder_free(encoder);
    return status;
}
