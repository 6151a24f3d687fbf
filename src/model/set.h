// Sets built in place, for callers that keep their own memory. problem.h has the rest.
#pragma once

#include "model/problem.h"

ValueSet set_from_range(int min, int max, const Enum *enum_type);
// Sorts `members`, drops their repeats, and may keep pointing at them.
ValueSet set_from_members(int *members, int count, const Enum *enum_type);
// Sorts the numbers and drops repeats. Returns how many are left.
int sort_distinct(int *numbers, int count);
