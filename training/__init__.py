"""Generates training sentences and fine-tunes the reader on them."""
