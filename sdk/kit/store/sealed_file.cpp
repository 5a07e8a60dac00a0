#include "kit/store/sealed_file.hpp"

#include "kit/store/safe_file.hpp"

#include <algorithm>
#include <fstream>

namespace kit {
namespace {

std::string whole_file(const std::filesystem::path& file) {
    std::string bytes(std::filesystem::file_size(file), '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw std::system_error(errno, std::generic_category());
    return bytes;
}

} // namespace

void SealedFile::read(const Reader& reader) {
    std::error_code ignored;
    if (!std::filesystem::exists(file_, ignored))
        return;
    const auto lock = try_to_lock(file_);
    read_locked(reader);
}

bool SealedFile::update(const Reader& reader, const Writer& writer) try {
    std::filesystem::create_directories(file_.parent_path());
    const FileLock lock(lock_file_of(file_));
    if (!read_locked(reader))
        return false;
    if (std::optional<std::string> content = writer())
        replace_file(file_, seal(format_, {version_, std::move(*content)}));
    else
        std::filesystem::remove(file_);
    return true;
} catch (const std::system_error& error) {
    note({Trouble::Kind::not_saved, file_, error.code().message()});
    return false;
}

/// False if an unread file is still there, which must not be replaced.
bool SealedFile::read_locked(const Reader& reader) {
    try {
        if (!std::filesystem::exists(file_))
            return true;
        const std::optional<Letter> letter = unseal(format_, whole_file(file_));
        if (!letter)
            throw std::runtime_error("CRC");
        if (letter->version <= version_) {
            reader(*letter);
            return true;
        }
        note({Trouble::Kind::too_new, file_, {}});
    } catch (const std::system_error& error) {
        note({Trouble::Kind::unreadable, file_, error.code().message()});
    } catch (const std::exception& error) {
        const Trouble trouble = keep_aside(file_, error.what());
        note(trouble);
        return trouble.kind == Trouble::Kind::damaged;
    }
    return false;
}

void SealedFile::note(Trouble trouble) {
    if (std::ranges::find(troubles_, trouble.kind, &Trouble::kind) == troubles_.end())
        troubles_.push_back(std::move(trouble));
}

} // namespace kit
