#include "web/peer.h"

#include <arpa/inet.h>
#include <glib.h>
#include <unistd.h>

bool peer_is_own_user(uint16_t from, uint16_t to) {
    g_autofree char *sockets = NULL;
    unsigned loopback = htonl(INADDR_LOOPBACK);
    // Linux lists: number, local end, remote end, state, queues, timer, retransmissions, user.
    g_autofree char *own = g_strdup_printf(": %08X:%04X %08X:%04X 01 \\S+ \\S+ \\S+ +%u ", loopback,
                                           from, loopback, to, geteuid());
    return g_file_get_contents("/proc/net/tcp", &sockets, NULL, NULL) &&
           g_regex_match_simple(own, sockets, G_REGEX_RAW, 0);
}
