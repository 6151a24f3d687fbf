#include "reader/link/units.h"

enum {
    NOON = 12
};

static int64_t clock_value(const Lexicon *lexicon, Numeral numeral) {
    int64_t hour = numeral.value, late = hour + (numeral.afternoon && hour < NOON ? NOON : 0);
    int64_t minutes = MAX(numeral.minutes, 0);
    const int64_t ways[] = {minutes ? -1 : late, 100 * late + minutes, minutes ? -1 : hour,
                            60 * late + minutes};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        if (ways[i] >= 0 && lexicon_has_value(lexicon, ways[i]))
            return ways[i];
    return minutes ? -1 : late;
}

int64_t numeral_value(const Lexicon *lexicon, const Token *token, Numeral numeral) {
    const char *unit = token[numeral.length].text;
    if (numeral.afternoon || numeral.minutes >= 0 || g_str_equal(unit, "am"))
        return clock_value(lexicon, numeral);
    if (numeral.hundredths < 0 || numeral.value > MAX_VALUE)
        return -1;
    if (numeral.value ? lexicon_has_measure(lexicon, numeral.value) : lexicon_has_value(lexicon, 0))
        return numeral.hundredths ? -1 : numeral.value;
    bool money = token->priced || is_among(unit, "dollar dollars pound pounds euro euros");
    bool hours = is_among(unit, "hour hours");
    const int64_t scales[] = {is_among(unit, "million m") ? 1000000 : 0,
                              is_among(unit, "thousand k") ? 1000 : 0, hours ? 60 : 0,
                              money || hours || numeral.hundredths ? 100 : 0,
                              numeral.hundredths ? 10 : 0};
    int64_t hundredths = 100 * numeral.value + numeral.hundredths;
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        int64_t value = hundredths * scales[i] / 100;
        if (scales[i] && hundredths * scales[i] % 100 == 0 && lexicon_has_measure(lexicon, value))
            return value;
    }
    return numeral.hundredths ? -1 : numeral.value;
}
