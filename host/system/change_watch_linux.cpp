#include "system/change_watch.hpp"

#include "system/posix_linux.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

#include <array>
#include <thread>

namespace host::system {

struct ChangeWatch::State {
    Descriptor stop{eventfd(0, EFD_CLOEXEC)};
    Descriptor changes{inotify_init1(IN_CLOEXEC)};
    std::thread thread;
};

ChangeWatch::ChangeWatch(const std::vector<std::filesystem::path>& folders, std::function<void()> on_change)
    : state_(std::make_unique<State>()) {
    for (const std::filesystem::path& folder : folders) {
        inotify_add_watch(state_->changes.get(), folder.c_str(),
                          IN_CREATE | IN_DELETE | IN_MOVE | IN_MODIFY | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF);
    }
    state_->thread = std::thread([this, on_change = std::move(on_change)] {
        std::array<pollfd, 2> watched{{{state_->changes.get(), POLLIN, 0}, {state_->stop.get(), POLLIN, 0}}};
        TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), -1));
        if (watched[0].revents != 0)
            on_change();
    });
}

ChangeWatch::~ChangeWatch() {
    eventfd_write(state_->stop.get(), 1);
    state_->thread.join();
}

} // namespace host::system
