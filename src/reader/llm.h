// A second opinion from a large language model, behind an OpenAI-compatible server.
#pragma once

#include "reader/link/word.h"

typedef struct Llm Llm;

// `url` is the server's base, such as http://localhost:8080/v1. The key is $TACIT_LLM_KEY.
Llm *llm_new(const char *url, const char *model, GError **error);
void llm_free(Llm *llm);

// The form that the model gives for the sentence, unchecked; the caller frees it. People's names
// are replaced in what is sent, and put back in the answer. An error says why there is no form.
// Each sentence is sent once: answers and failures are remembered. Any thread may call it.
json_t *llm_read(Llm *llm, const Problem *problem, const char *sentence, const Words *words,
                 GError **error);
