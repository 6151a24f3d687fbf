// What school.c and school_week.c share.
#pragma once

#include "format/job/draft.h"

enum {
    MAX_PERIODS = 24,
    MAX_SCHOOL_DAYS = 31,
};

typedef struct {
    const ListRow *row;
    Ints *classes, *teachers, *rooms, *lengths;
    int subject, need, between;
} Lesson;

typedef struct {
    JobDraft *draft;
    Labels *classes, *subjects, *teachers, *rooms, *needs, *days, *periods;
    Labels *named;    // what the list calls classes: whole ones and parts
    GPtrArray *lines; // for each of those, its Ints of `classes`
    GPtrArray *need_rooms;
    Ints *spares;
    GHashTable *taught; // the pairs of a class and a subject
    Lesson *lessons;
    int count;
} School;

void school_read_days(School *school);
// Adds the cases of one row of the list of teachers. Precondition: the labels are declared.
void school_read_teacher(School *school, const ListRow *row);
