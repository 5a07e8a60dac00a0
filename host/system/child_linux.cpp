#include "system/child.hpp"

#include "system/posix_linux.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

namespace host::system {
namespace {

constexpr int pipe_in_child = 3;

Ending ending_of(const siginfo_t& info) {
    if (info.si_code == CLD_EXITED)
        return {Ending::Kind::exited, info.si_status, {}};
    if (info.si_status == SIGABRT)
        return {Ending::Kind::aborted, 0, {}};
    const bool killed = info.si_status == SIGKILL || info.si_status == SIGTERM;
    return {killed ? Ending::Kind::killed : Ending::Kind::crashed, 0, strsignal(info.si_status)};
}

} // namespace

struct Child::Handles {
    pid_t id = 0;
    Descriptor process;
    Descriptor pipe;
};

Child::Child(const std::filesystem::path& program,
             const std::function<std::vector<std::string>(std::uintptr_t)>& arguments)
    : handles_(std::make_unique<Handles>()) {
    // A socket, since writing to one can be told not to raise SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), program.string());
    handles_->pipe = Descriptor(ends[0]);
    const Descriptor childs_end(ends[1]);
    ArgumentVector words(program, arguments(pipe_in_child));

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, childs_end.get(), pipe_in_child);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    const int error = posix_spawn(&handles_->id, program.c_str(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), program.string());
    handles_->process = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, handles_->id, 0)));
}

// The child is reaped only here, so that kill() can't reach a process that has since got its id.
Child::~Child() {
    waitpid(handles_->id, nullptr, WNOHANG);
}

void Child::listen(const std::function<void(std::string_view)>& on_bytes) {
    // The pipe alone won't tell: a process that the child forked may hold it open.
    std::array<pollfd, 2> watched{{{handles_->pipe.get(), POLLIN, 0}, {handles_->process.get(), POLLIN, 0}}};
    std::array<char, 4096> buffer{};
    for (bool more = true; more;) {
        poll(watched.data(), watched.size(), -1);
        const ssize_t count = read(handles_->pipe.get(), buffer.data(), buffer.size());
        if (count > 0)
            on_bytes({buffer.data(), static_cast<std::size_t>(count)});
        more = count > 0 || (count < 0 && watched[1].revents == 0);
    }
}

Ending Child::wait() {
    siginfo_t info{};
    while (waitid(P_PID, static_cast<id_t>(handles_->id), &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    return ending_of(info);
}

void Child::ask_to_quit() {
    ::kill(handles_->id, SIGTERM);
}

void Child::kill() {
    ::kill(-handles_->id, SIGKILL);
}

ParentPipe::ParentPipe(std::uintptr_t number) : number_(number) {
    fcntl(static_cast<int>(number_), F_SETFD, FD_CLOEXEC);
}

void ParentPipe::write(std::string_view bytes) const {
    send(static_cast<int>(number_), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

} // namespace host::system
