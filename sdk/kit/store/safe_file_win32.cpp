#include "kit/store/safe_file.hpp"

#include <windows.h>

#include <bit>
#include <memory>

namespace kit {
namespace {

void throw_last_error_unless(bool succeeded) {
    if (!succeeded)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

HANDLE open_to_write(const std::filesystem::path& file, DWORD creation) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, creation,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    throw_last_error_unless(handle != INVALID_HANDLE_VALUE);
    return handle;
}

} // namespace

void replace_file(const std::filesystem::path& file, std::string_view bytes) {
    const std::filesystem::path temporary = std::filesystem::path(file) += ".new";
    std::unique_ptr<void, decltype(&CloseHandle)> handle(open_to_write(temporary, CREATE_ALWAYS), CloseHandle);
    DWORD written = 0;
    throw_last_error_unless(
        WriteFile(handle.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) &&
        written == bytes.size() && FlushFileBuffers(handle.get()));
    handle.reset();
    throw_last_error_unless(
        MoveFileExW(temporary.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

std::int64_t write_stamp(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA found{};
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &found);
    return std::bit_cast<std::int64_t>(found.ftLastWriteTime);
}

FileLock::FileLock(const std::filesystem::path& file)
    : handle_(reinterpret_cast<std::intptr_t>(open_to_write(file, OPEN_ALWAYS))) {
    OVERLAPPED from_start{};
    // On a file system without locks, saving unguarded beats not saving.
    LockFileEx(reinterpret_cast<HANDLE>(handle_), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start);
}

FileLock::~FileLock() {
    OVERLAPPED from_start{};
    UnlockFileEx(reinterpret_cast<HANDLE>(handle_), 0, 1, 0, &from_start);
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

} // namespace kit
