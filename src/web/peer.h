// Who is at the other end of a loopback connection.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Whether the socket that connects from port `from` to port `to` of 127.0.0.1 is this user's.
bool peer_is_own_user(uint16_t from, uint16_t to);
