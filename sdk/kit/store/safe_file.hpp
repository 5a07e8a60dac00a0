#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

namespace kit {

/// Writes a temporary file, flushes it to the disk and renames it, so that a crash leaves the old content or the new.
/// Throws std::system_error. Writers that may meet hold a FileLock.
void replace_file(const std::filesystem::path& file, std::string_view bytes);

/// Waits for, and holds, a lock that other processes and threads respect. A process that dies lets go of it.
class FileLock {
public:
    /// Creates the file if need be. Throws std::system_error.
    explicit FileLock(const std::filesystem::path& file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    std::intptr_t handle_;
};

inline std::filesystem::path lock_file_of(std::filesystem::path file) {
    return file += ".lock";
}

/// Holds the lock that goes with a stored file. Null in a folder that can't be written to, which has no writer to
/// wait for.
inline std::unique_ptr<FileLock> try_to_lock(const std::filesystem::path& file) try {
    return std::make_unique<FileLock>(lock_file_of(file));
} catch (const std::system_error&) {
    return nullptr;
}

/// Differs after each write to the file, even within a second, which MinGW's last_write_time() does not.
std::int64_t write_stamp(const std::filesystem::path& file);

} // namespace kit
