// Where the reader model and the example problems are.
#pragma once

// share/tacit near the program or library that holds this code. Never freed.
const char *data_folder(void);
