// Stock sentences for the 13 relations of the LLMAcq paper. The reader is never trained on them.
#pragma once

typedef enum {
    STOCK_EQUAL,
    STOCK_UNEQUAL,
    STOCK_LESS,
    STOCK_AT_MOST,
    STOCK_GREATER,
    STOCK_AT_LEAST,
    STOCK_VALUE,
    STOCK_NOT_VALUE,
    STOCK_DISTANCE,
    STOCK_NOT_DISTANCE,
    STOCK_SUM,
    STOCK_NOT_SUM,
    STOCK_ALL_DIFFERENT,
    STOCK_COUNT,
} StockRelation;

enum {
    WORDINGS_PER_RELATION = 20
};

// {a} and {b} are two variables, {all} is a list of them and {k} is a value.
extern const char *const wordings[STOCK_COUNT][WORDINGS_PER_RELATION];
