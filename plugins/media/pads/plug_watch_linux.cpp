#include "pads/plug_watch.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>

namespace media {

bool await_plugging() {
    // For a pad that comes with no file, and for a sandbox in which nothing can be watched.
    constexpr int look_anyway_ms = 4000;
    static const int changes = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    // Each time, since the folder may come only with the first pad. A new permission makes a pad usable.
    inotify_add_watch(changes, "/dev/input", IN_CREATE | IN_ATTRIB);
    pollfd awaited{changes, POLLIN, 0};
    std::array<char, 4096> ignored{};
    return poll(&awaited, 1, look_anyway_ms) > 0 && read(changes, ignored.data(), ignored.size()) > 0;
}

} // namespace media
