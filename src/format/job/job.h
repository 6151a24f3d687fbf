// Jobs that start from a list of things to place; see docs/jobs.md. Each NAME.json beside this file
// has a job's columns, settings, rule forms and views, and NAME.c declares its lists.
#pragma once

#include "format/sheet/book/workbook.h"
#include <jansson.h>

// Whether `request` asks for a job or, if it says nothing, the workbook is a list for one.
bool job_applies(const Workbook *book, const json_t *request);
// The declarations as MiniZinc text. The rules about them join `forms`, a JSON array. `report` gets
// "job", "summary" and "remarks", the first also on failure. Without a book, the job's sample is
// read.
char *job_start(const Workbook *book, const json_t *request, json_t *forms, json_t *report,
                GError **error);
