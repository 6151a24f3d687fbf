// A worksheet for a period that the user's workbook does not have yet.
#pragma once

#include "format/sheet/find/found.h"
#include "model/schema.h"

// The found table's workbook with a copy of its latest worksheet, which has the problem's dates and
// people but the old cells. NULL where its format or its layout does not allow one.
GBytes *period_copy(const Problem *problem, const FoundTable *found, const char **name);
// A name that the workbook does not use. `days` may be NULL. The caller frees it.
char *period_name(const Dimension *days, const Workbook *book);
