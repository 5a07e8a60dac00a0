#include "kit/store/safe_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <memory>

namespace kit {
namespace {

void throw_errno_unless(bool succeeded) {
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

} // namespace

void replace_file(const std::filesystem::path& file, std::string_view bytes) {
    const std::filesystem::path temporary = std::filesystem::path(file) += ".new";
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(temporary.c_str(), "wbe"), std::fclose);
    throw_errno_unless(stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                       std::fflush(stream.get()) == 0 && fsync(fileno(stream.get())) == 0 &&
                       std::rename(temporary.c_str(), file.c_str()) == 0);
}

std::int64_t write_stamp(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::last_write_time(file, ignored).time_since_epoch().count();
}

FileLock::FileLock(const std::filesystem::path& file)
    : handle_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    throw_errno_unless(handle_ >= 0);
    // On a file system without locks, saving unguarded beats not saving.
    while (flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
    }
}

FileLock::~FileLock() {
    close(static_cast<int>(handle_));
}

} // namespace kit
