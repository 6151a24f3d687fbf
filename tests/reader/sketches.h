// Sketches that no trained network would write.
#pragma once

#include "reader/sketch.h"
#include "sentences.h"

// In the grammar, as far as it gets, and mostly made of the sentence's names.
static inline Sketch random_sketch(GRand *random, const Words *words) {
    Sketch sketch = {0};
    for (int tries = g_rand_int_range(random, 3, 16); tries > 0; tries--) {
        int sort = sketch.count ? g_rand_int_range(random, 0, 20) : 0;
        SketchStep step = {KEY_WORD, g_rand_int_range(random, 0, words->count)};
        if (sort < 1)
            step = (SketchStep){.keyword = g_rand_int_range(random, KEY_NONE, KEY_SIDE)};
        else if (sort < 7)
            step = (SketchStep){
                .keyword = g_rand_int_range(random, KEY_SIDE, sort < 6 ? KEY_PLUS : KEY_WHO)};
        else if (sort < 11)
            step = (SketchStep){.keyword = g_rand_int_range(random, KEY_WHO, KEY_WORD)};
        if (sketch_allows(&sketch, step.keyword))
            sketch.steps[sketch.count++] = step;
    }
    return sketch;
}
