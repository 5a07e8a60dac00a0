/* A game in plain C with no window, which CMakeLists.txt builds once for each way of going wrong.
 *
 * ID is its id; FAULT ("crash", "abort", "exit", "vanish", "hang") strikes at STAGE ("loading", "playing",
 * "quitting").
 * Other ids named below change what it does. MANIFEST_* replace parts of the manifest. */
#include <dropcade/dropcade.h>

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#endif

#ifndef FAULT
#define FAULT ""
#define STAGE ""
#endif
#ifndef MANIFEST_ID
#define MANIFEST_ID ID
#endif
#ifndef MANIFEST_ABI
#define MANIFEST_ABI "1.0"
#endif
#ifndef MANIFEST_END
#define MANIFEST_END "}"
#endif

#ifndef NO_MANIFEST
/* The spaces leave room for tests to write another id, name or icon over these. */
#define TEN_TIMES(text) text text text text text text text text text text
DROPCADE_MANIFEST("{\"id\": \"" MANIFEST_ID "\", \"kind\": \"game\", \"version\": \"1.0\", \"abi\": \"" MANIFEST_ABI
                  "\", \"name\": \"" ID "\"" MANIFEST_END TEN_TIMES(TEN_TIMES(TEN_TIMES("            "))));
#endif

#ifdef USES_HELPER
int helper_answer(void);
#else
static int helper_answer(void) {
    return 0;
}
#endif

static const dropcade_host* _Atomic the_host;
static atomic_int quit_requested;
static atomic_int hanging;

/* Far from anything that has run by the time the file is overwritten. */
static const volatile char far_away[1 << 20] = {[(1 << 20) - 1] = 7};

static int same(const char* a, const char* b) {
    return strcmp(a, b) == 0;
}

/* Until asked to quit, or until a file "go-on" appears in the working directory. */
static void await_word(int heeds_quit) {
    while (!(heeds_quit && quit_requested) && access("go-on", F_OK) != 0)
        usleep(20000);
}

static void go_wrong_if(const char* stage) {
    if (!same(stage, STAGE))
        return;
    printf("last words while %s\n", stage);
    if (same(FAULT, "crash")) {
        volatile int* volatile nowhere = NULL;
        *nowhere = 1;
    }
    if (same(FAULT, "abort"))
        abort();
    if (same(FAULT, "exit"))
        exit(same(stage, "quitting") ? 9 : 0);
    if (same(FAULT, "vanish"))
        _exit(9); /* No handler runs, as after a kill. */
    hanging = 1;
    await_word(0);
    hanging = 0;
}

static void on_exit_of_process(void) {
    go_wrong_if("quitting");
}

__attribute__((constructor)) static void on_load(void) {
    /* Windows catches a crash in a DLL's start-up code and calls it a failure to load, so that one comes later. */
    if (!same(FAULT, "crash"))
        go_wrong_if("loading");
}

static void describe(const dropcade_host* host) {
    printf("abi %d.%d\nlanguage %s\nseed %llu\ndata %s\n", host->abi_major, host->abi_minor, host->language,
           (unsigned long long)host->seed, host->data_folder);
    for (const char* const* argument = host->arguments; *argument != NULL; ++argument)
        printf("argument %s\n", *argument);
    printf("effects %d\n", host->get_service(host, "dropcade.window-effects/1") != NULL);
    printf("unknown %d\nhelper %d\n", host->get_service(host, "nobody.gives-this/1") != NULL, helper_answer());
}

static int32_t DROPCADE_CALL run(const dropcade_host* host) {
    the_host = host;
    if (same(ID, "refuses")) {
        host->log(host, DROPCADE_LOG_ERROR, "The dice are & <b>missing</b>.");
        return 3;
    }
    if (same(ID, "fails"))
        return 3;
    host->ready(host);
    describe(host);
    fflush(stdout);
    go_wrong_if("playing");
    for (int line = 0; same(ID, "flood") && line < 3000; ++line) {
        char text[10000];
        const int length = snprintf(text, sizeof text, "line %06d%9000s\n", line, "of a flood");
        if (write(1 + line % 2, text, (unsigned)length) != length)
            return 4;
    }
    if (same(ID, "waits") || same(ID, "short-table"))
        await_word(1);
    if (far_away[sizeof far_away - 1] == 7)
        host->report_result(host, "R&D <b>won</b> 100% \xC5\xBC\xC3\xB3\xC5\x82w");
#ifdef _WIN32
    /* The C runtime's own: a DLL's atexit() runs so late that Windows ignores a crash there. */
    ((int (*)(void (*)(void)))(void (*)(void))GetProcAddress(GetModuleHandleA("msvcrt"), "atexit"))(on_exit_of_process);
#else
    atexit(on_exit_of_process);
#endif
    return 0;
}

static void DROPCADE_CALL request_quit(void) {
    quit_requested = 1;
}

static void DROPCADE_CALL ping(void) {
    if (!hanging)
        the_host->alive(the_host);
}

#ifdef NO_ENTRY
#define dropcade_entry entry_by_another_name
DROPCADE_EXPORT
#endif
const dropcade_plugin* DROPCADE_CALL dropcade_entry(void) {
    static dropcade_plugin plugin = {sizeof plugin, run, request_quit, ping, NULL};
    if (same(FAULT, "crash"))
        go_wrong_if("loading");
    if (same(ID, "short-table")) {
        /* As from before `ping` was added: the host must not look at it. */
        plugin.size = offsetof(dropcade_plugin, ping);
        plugin.ping = abort;
    }
    if (same(ID, "no-run"))
        plugin.run = NULL;
    return &plugin;
}
