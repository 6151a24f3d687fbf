// What the text of a cell may be, worked out once for each different text.
#pragma once

#include "format/sheet/find/when.h"

typedef enum {
    DATUM_EMPTY,
    DATUM_TEXT,
    DATUM_NUMBER,
    DATUM_CONTACT, // a phone number, an address or a link
    DATUM_CLOCK,
    DATUM_DATE,
    DATUM_UNKNOWN, // an error, or a formula with no result
} DatumKind;

typedef struct {
    const char *text; // on one line
    const char *raw;
    int id; // equal for spellings of one thing: "Bench A" and "bench-a". 0 is the empty cell's.
    DatumKind kind;
    double number;
    bool whole;   // a whole number
    bool grouped; // 1,200
    bool off;     // it may say "not working": nothing, a dash, 0, OFF, D/O
    bool leave;
    int words;
    When when;
} Datum;

typedef struct {
    Arena *arena;
    GHashTable *data; // text to Datum
    GHashTable *ids;
    const Datum *empty, *unknown;
} Glossary;

// The arena owns it.
Glossary *glossary_new(Arena *arena);
const Datum *glossary_datum(Glossary *glossary, const char *text);

// It has something to say: it is neither empty, unknown nor a day off.
bool datum_is_work(const Datum *datum);
// Also 9.30, which is a number unless times stand around it.
bool datum_is_time(const Datum *datum);
// The different ids among `count` data.
int data_distinct(const Datum *const *data, int count);
// Whether equal `keys` always have equal `values`. Empty values say nothing.
bool data_determine(const Datum *const *keys, const Datum *const *values, int count);
