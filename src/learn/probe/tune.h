// A named setting of the prober.
#pragma once

#ifndef TUNE
#define TUNE(name, value) (value)
#endif
