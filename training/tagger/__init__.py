"""The two-headed BERT of LLMAcq: a kind for each sentence and a role for each word."""
