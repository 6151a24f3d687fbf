#include "web/server.h"

#include "web/peer.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum {
    TOKEN_BYTES = 16,
    MAX_BODY_MEGABYTES = 8,
    MAX_CONNECTIONS = 64,
    IDLE_SECONDS = 300,
    HTTP_PORT = 80, // browsers leave it out of Host and Origin
};

#define API_PREFIX "api/"
#define PAGE_RESOURCES "/tacit/page/"

struct Server {
    struct MHD_Daemon *daemon;
    char *host;    // 127.0.0.1:PORT
    char *origin;  // http://HOST
    char *root;    // /TOKEN/
    char *address; // ORIGIN/TOKEN/
    char *door;    // /TICKET/, which leads this user alone to the root
    char *door_address;
    guint16 port;
    CallHandler handler;
    void *data;
};

static const char *const SAFETY_HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
     "require-trusted-types-for 'script'; trusted-types 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static const char *const MEDIA_TYPES[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

static enum MHD_Result send_bytes(struct MHD_Connection *connection, unsigned status,
                                  const char *type, const void *bytes, size_t size) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    for (size_t i = 0; i < G_N_ELEMENTS(SAFETY_HEADERS); i++)
        MHD_add_response_header(response, SAFETY_HEADERS[i][0], SAFETY_HEADERS[i][1]);
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

// Takes over `reply`.
static enum MHD_Result send_json(struct MHD_Connection *connection, unsigned status,
                                 json_t *reply) {
    g_autofree char *text = json_dumps(reply, JSON_COMPACT);
    json_decref(reply);
    return send_bytes(connection, status, "application/json", text, strlen(text));
}

static enum MHD_Result send_error(struct MHD_Connection *connection, unsigned status,
                                  const char *message) {
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    return send_json(connection, status, json_pack("{ss}", "error", valid));
}

// The name is looked up among the embedded files only, never on disk.
static enum MHD_Result send_page_file(struct MHD_Connection *connection, const char *name) {
    g_autofree char *path = g_strconcat(PAGE_RESOURCES, *name ? name : "index.html", NULL);
    g_autoptr(GBytes) file = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (size_t i = 0; file && i < G_N_ELEMENTS(MEDIA_TYPES); i++)
        if (g_str_has_suffix(path, MEDIA_TYPES[i][0]))
            return send_bytes(connection, MHD_HTTP_OK, MEDIA_TYPES[i][1],
                              g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    return send_error(connection, MHD_HTTP_NOT_FOUND, "There is no such page.");
}

static unsigned status_of(const GError *error) {
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return MHD_HTTP_NOT_FOUND;
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        return MHD_HTTP_CONFLICT;
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return MHD_HTTP_SERVICE_UNAVAILABLE;
    return MHD_HTTP_BAD_REQUEST;
}

static enum MHD_Result send_call_reply(const Server *server, struct MHD_Connection *connection,
                                       const char *name, const GString *body) {
    json_auto_t *request = json_loadb(body->str, body->len, JSON_REJECT_DUPLICATES, NULL);
    if (!json_is_object(request))
        return send_error(connection, MHD_HTTP_BAD_REQUEST, "The request is not a JSON object.");
    g_autoptr(GError) error = NULL;
    json_t *reply = server->handler(server->data, name, request, &error);
    return reply ? send_json(connection, MHD_HTTP_OK, reply)
                 : send_error(connection, status_of(error), error->message);
}

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

// Takes the same time wherever the first wrong character is.
static bool carries_token(const Server *server, const char *url) {
    size_t length = strlen(server->root);
    if (strlen(url) < length)
        return false;
    unsigned difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= (unsigned char)(url[i] ^ server->root[i]);
    return difference == 0;
}

// Host stops a site that points its own name at 127.0.0.1; Origin stops any other site's scripts.
static bool is_admitted(const Server *server, struct MHD_Connection *connection, const char *url) {
    const char *origin = header(connection, MHD_HTTP_HEADER_ORIGIN);
    return g_strcmp0(header(connection, MHD_HTTP_HEADER_HOST), server->host) == 0 &&
           (!origin || g_str_equal(origin, server->origin)) && carries_token(server, url);
}

static bool is_at_door(const Server *server, struct MHD_Connection *connection, const char *url) {
    const struct sockaddr_in *peer =
        (const void *)MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    return g_str_equal(url, server->door) &&
           g_strcmp0(header(connection, MHD_HTTP_HEADER_HOST), server->host) == 0 &&
           peer_is_own_user(ntohs(peer->sin_port), server->port);
}

static enum MHD_Result send_to_root(const Server *server, struct MHD_Connection *connection) {
    struct MHD_Response *response = MHD_create_response_from_buffer(0, "", MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, MHD_HTTP_HEADER_LOCATION, server->address);
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_SEE_OTHER, response);
    MHD_destroy_response(response);
    return result;
}

// Answers from the headers alone whatever is refused, so that no refused body is ever read.
static enum MHD_Result begin_request(const Server *server, struct MHD_Connection *connection,
                                     const char *url, const char *method, GString **body) {
    static const char REFUSAL[] = "Open the whole address that `tacit serve` printed. "
                                  "It changes each time that tacit starts.\n";
    if (is_at_door(server, connection, url))
        return send_to_root(server, connection);
    if (!is_admitted(server, connection, url))
        return send_bytes(connection, MHD_HTTP_FORBIDDEN, "text/plain", REFUSAL, strlen(REFUSAL));
    bool is_call = g_str_has_prefix(url + strlen(server->root), API_PREFIX);
    if (!g_str_equal(method, is_call ? MHD_HTTP_METHOD_POST : MHD_HTTP_METHOD_GET))
        return send_error(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "Use POST for api/, else GET.");
    if (header(connection, MHD_HTTP_HEADER_TRANSFER_ENCODING))
        return send_error(connection, MHD_HTTP_LENGTH_REQUIRED, "State the request's length.");
    const char *length = header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && g_ascii_strtoull(length, NULL, 10) > (guint64)MAX_BODY_MEGABYTES << 20) {
        g_autofree char *message =
            g_strdup_printf("The request is larger than %d MB.", MAX_BODY_MEGABYTES);
        return send_error(connection, MHD_HTTP_CONTENT_TOO_LARGE, message);
    }
    *body = g_string_new(NULL);
    return MHD_YES;
}

// Called with the headers, then with each piece of the body, and once more at its end.
static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *url,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *piece, size_t *piece_size, void **state) {
    const Server *server = data;
    GString *body = *state;
    if (!body)
        return begin_request(server, connection, url, method, (GString **)state);
    if (*piece_size > 0) {
        g_string_append_len(body, piece, (gssize)*piece_size);
        *piece_size = 0;
        return MHD_YES;
    }
    const char *name = url + strlen(server->root);
    return g_str_has_prefix(name, API_PREFIX)
               ? send_call_reply(server, connection, name + strlen(API_PREFIX), body)
               : send_page_file(connection, name);
}

static void on_request_end(G_GNUC_UNUSED void *data,
                           G_GNUC_UNUSED struct MHD_Connection *connection, void **state,
                           G_GNUC_UNUSED enum MHD_RequestTerminationCode cause) {
    if (*state)
        g_string_free(*state, TRUE);
}

static char *new_root(GError **error) {
    guint8 token[TOKEN_BYTES];
    if (getentropy(token, sizeof token) != 0) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "cannot make a token: %s",
                    g_strerror(errno));
        return NULL;
    }
    GString *root = g_string_new("/");
    for (size_t i = 0; i < sizeof token; i++)
        g_string_append_printf(root, "%02x", token[i]);
    return g_string_free(g_string_append_c(root, '/'), FALSE);
}

// Replaces a `port` of 0 with the one that the system picked.
static GSocket *listen_on_loopback(guint16 *port, GError **error) {
    g_autoptr(GSocket) listener =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string("127.0.0.1", *port);
    if (!listener || !g_socket_bind(listener, wanted, TRUE, error))
        return NULL;
    g_socket_set_listen_backlog(listener, MAX_CONNECTIONS);
    if (!g_socket_listen(listener, error))
        return NULL;
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(listener, error);
    if (!bound)
        return NULL;
    *port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    return g_steal_pointer(&listener);
}

Server *server_start(guint16 port, CallHandler handler, void *data, GError **error) {
    g_autoptr(Server) server = g_new0(Server, 1);
    g_autoptr(GSocket) listener = listen_on_loopback(&port, error);
    if (!listener)
        return NULL;
    server->root = new_root(error);
    server->door = server->root ? new_root(error) : NULL;
    if (!server->door)
        return NULL;
    server->port = port;
    server->host =
        port == HTTP_PORT ? g_strdup("127.0.0.1") : g_strdup_printf("127.0.0.1:%u", port);
    server->origin = g_strconcat("http://", server->host, NULL);
    server->address = g_strconcat(server->origin, server->root, NULL);
    server->door_address = g_strconcat(server->origin, server->door, NULL);
    server->handler = handler;
    server->data = data;
    int descriptor = fcntl(g_socket_get_fd(listener), F_DUPFD_CLOEXEC, 0); // the daemon closes it
    // A thread a connection lets a cancel through while a slow call runs.
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, on_request,
        server, MHD_OPTION_LISTEN_SOCKET, descriptor, MHD_OPTION_NOTIFY_COMPLETED, on_request_end,
        NULL, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!server->daemon) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "cannot serve on %s", server->host);
        return NULL;
    }
    return g_steal_pointer(&server);
}

void server_stop(Server *server) {
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    g_free(server->host);
    g_free(server->origin);
    g_free(server->root);
    g_free(server->door);
    g_free(server->door_address);
    g_free(server->address);
    g_free(server);
}

const char *server_address(const Server *server) {
    return server->address;
}

const char *server_door(const Server *server) {
    return server->door_address;
}
