// The changes that local search tries, shaped by a table's axes. Each kind is tried about as often
// as it has lately been accepted.
#pragma once

#include "solve/optimise/network.h"

enum {
    MAX_MOVE_CELLS = 64
};

typedef struct {
    int count;
    VarId cells[MAX_MOVE_CELLS];
    int values[MAX_MOVE_CELLS]; // that they had
} Move;

typedef struct Mover Mover;

Mover *mover_new(Lane *lane, Network *network);
void mover_free(Mover *mover);
// Makes a random change to the network at or around the cell. It may turn out to change nothing.
void mover_move(Mover *mover, VarId cell, Move *move);
// The last move was accepted.
void mover_reward(Mover *mover);
void mover_adapt(Mover *mover);
