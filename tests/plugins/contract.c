/* A plugin for `dropcade check`. With the ID "good" or "service" it keeps the contract, and with "uses-service" it
 * only asks for that service. Any other ID is the one way in which it breaks the contract. */
#include <dropcade/dropcade.h>
#include <dropcade/window_effects.h>

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef SERVICE
#define KIND "\"service\", \"gives\": [\"example.answer/1\"]"
#else
#define KIND "\"game\""
#endif
DROPCADE_MANIFEST("{\"id\": \"" ID "\", \"version\": \"1.0\", \"abi\": \"1.0\", \"name\": \"" ID "\", \"kind\": " KIND
                  "}");

#ifdef EXTRA_EXPORT
DROPCADE_EXPORT int helpful_function(void) {
    return 1;
}
#endif

static atomic_int quit_requests;
static atomic_int pinged;
static const dropcade_host* provided_to;

static int is(const char* id) {
    return strcmp(ID, id) == 0;
}

/* Makes a file in the data folder, or with "r" says whether it is there. */
static int opens(const dropcade_host* host, const char* mode) {
    char path[1000];
    snprintf(path, sizeof path, "%s/lock", host->data_folder);
    FILE* file = fopen(path, mode);
    return file != NULL && fclose(file) == 0;
}

static const char* objection(const dropcade_host* host) {
    if (is("leaves-lock") && opens(host, "r"))
        return "Another copy is running.";
    if (!opens(host, "w") && is("must-save"))
        return "I can't save.";
    if (is("english-only") && strcmp(host->language, "en") != 0)
        return "No such translation.";
    if (is("exact-size") && host->size != sizeof *host)
        return "The wrong host.";
    return NULL;
}

static int32_t DROPCADE_CALL run(const dropcade_host* host) {
    if (is("forgets-quit"))
        quit_requests = 0;
    if (objection(host) != NULL) {
        host->log(host, DROPCADE_LOG_ERROR, objection(host));
        return 1;
    }
    if (is("uses-service"))
        return host->get_service(host, "example.answer/1") == NULL;
    if (is("must-have-service"))
        printf("%u\n", ((const dropcade_window_effects*)host->get_service(host, DROPCADE_WINDOW_EFFECTS))->size);
    if (!is("never-ready"))
        host->ready(host);
    while (quit_requests == 0 || is("deaf-to-quit")) {
        if (atomic_exchange(&pinged, 0) && !is("no-answer"))
            host->alive(host);
        usleep(10000);
    }
    return 0;
}

static void DROPCADE_CALL request_quit(void) {
    if (++quit_requests > 1 && is("quits-once"))
        abort();
    if (provided_to != NULL)
        provided_to->log(provided_to, DROPCADE_LOG_WARNING, "asked to rest");
    while (is("restless-service"))
        usleep(10000);
}

static void DROPCADE_CALL ping(void) {
    pinged = 1;
}

static const void* DROPCADE_CALL provide(const dropcade_host* host, const char* service_id) {
    static const uint32_t table[2] = {sizeof table, 42};
    provided_to = host;
    host->log(host, DROPCADE_LOG_INFO, service_id);
    return is("null-service") ? NULL : table;
}

const dropcade_plugin* DROPCADE_CALL dropcade_entry(void) {
    static const dropcade_plugin plugin = {sizeof plugin, run, request_quit, ping, provide};
    return &plugin;
}
