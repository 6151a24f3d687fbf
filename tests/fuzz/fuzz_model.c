// Any reader folder is refused with a message, or gives probabilities. The input is config.json,
// vocab.txt and model.safetensors, with a zero byte after each of the first two.
#include "reader/network/decoder.h"
#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>

static const char *const FILES[] = {"config.json", "vocab.txt", "model.safetensors"};

static void predict(const Encoder *encoder) {
    const char *words[] = {"Ben", "doesn't", "do", "nights"};
    g_autoptr(GError) error = NULL;
    if (encoder_has_decoder(encoder)) {
        const int tags[G_N_ELEMENTS(words) + 1] = {0};
        g_autoptr(Decoding) decoding =
            decoding_new(encoder, words, tags, G_N_ELEMENTS(words), &error);
        g_assert_true(!decoding == !!error);
        if (decoding)
            decoding_step(decoding, decoding_step(decoding, NULL, 0), 0);
        return;
    }
    g_autoptr(Prediction) prediction = encoder_predict(encoder, words, G_N_ELEMENTS(words), &error);
    g_assert_true(!prediction == !!error);
    for (int i = 0; prediction && i < encoder_kinds(encoder)->count; i++)
        g_assert_true(prediction->kinds[i] >= 0 && prediction->kinds[i] <= 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    char *paths[G_N_ELEMENTS(FILES)];
    const char *rest = (const char *)data, *end = rest + size;
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        size_t length =
            i + 1 < G_N_ELEMENTS(FILES) ? strnlen(rest, end - rest) : (size_t)(end - rest);
        paths[i] = g_build_filename(folder, FILES[i], NULL);
        g_assert_true(g_file_set_contents_full(paths[i], rest, (gssize)length,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        rest += length + (rest + length < end);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Encoder) encoder = encoder_open(folder, &error);
    g_assert_true(!encoder == !!error);
    if (encoder)
        predict(encoder);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_remove(paths[i]);
        g_free(paths[i]);
    }
    g_rmdir(folder);
    return 0;
}
