// Lone variables that are named by row and column, such as r2c5 or x_2_5, are best seen as a grid.
#pragma once

#include <jansson.h>

// If all the lone variables among the layout's `tables` are named so, a table of them in the same
// form, with null for each cell that has no variable. Otherwise NULL.
json_t *grid_of_names(const json_t *tables);
