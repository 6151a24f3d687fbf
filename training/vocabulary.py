"""Words to WordPiece token ids. src/reader/network/wordpiece.c must give the same ids."""

from collections.abc import Sequence

from tokenizers import Tokenizer
from tokenizers.models import WordPiece
from tokenizers.normalizers import BertNormalizer
from tokenizers.pre_tokenizers import BertPreTokenizer

UNKNOWN = "[UNK]"
FREE_SLOT_PREFIX = "[unused"


class Vocabulary:
    """A BERT vocabulary in which a word that is itself an entry is never split."""

    def __init__(self, tokens: Sequence[str], lowercase: bool) -> None:
        self.tokens = list(tokens)
        self.lowercase = lowercase
        self.ids = {token: index for index, token in enumerate(self.tokens)}
        self._splitter = Tokenizer(WordPiece(self.ids, unk_token=UNKNOWN))
        self._splitter.normalizer = BertNormalizer(lowercase=lowercase)
        self._splitter.pre_tokenizer = BertPreTokenizer()

    def pieces(self, word: str) -> list[int]:
        """The ids of one word; at least one, so that every word has a role."""
        if word in self.ids:
            return [self.ids[word]]
        return list(self._splitter.encode(word).ids) or [self.ids[UNKNOWN]]

    def encode(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """The ids of [CLS] words [SEP], and the position of each word's first piece."""
        ids = [self.ids["[CLS]"]]
        starts = []
        for word in words:
            starts.append(len(ids))
            ids += self.pieces(word)
        return [*ids, self.ids["[SEP]"]], starts

    def add(self, word: str) -> int:
        """Gives `word` an unused slot and returns its id."""
        for slot, token in enumerate(self.tokens):
            if token.startswith(FREE_SLOT_PREFIX):
                self.tokens[slot] = word
                self.ids[word] = self.ids.pop(token)
                return slot
        raise ValueError(f"the vocabulary has no unused slot left for {word}")
