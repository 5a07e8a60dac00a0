#pragma once

#include "kit/store/envelope.hpp"
#include "kit/store/trouble.hpp"

#include <functional>
#include <utility>
#include <vector>

namespace kit {

/// What Store is for SQLite, for a format of a game's own: a versioned, checksummed file that never stops a game, is
/// never overwritten unread, and that two copies of a game can share.
class SealedFile {
public:
    /// Sees only content that passed the checksum, of this version or an earlier one. If it throws, the file is
    /// damaged.
    using Reader = std::function<void(const Letter&)>;
    /// Gives the new content, or none to remove the file.
    using Writer = std::function<std::optional<std::string>()>;

    SealedFile(std::filesystem::path file, std::string format, int version)
        : file_(std::move(file)), format_(std::move(format)), version_(version) {}

    /// Doesn't call the reader if the file is missing or can't be read.
    void read(const Reader& reader);

    /// Reads and then writes, with no other writer in between.
    bool update(const Reader& reader, const Writer& writer);

    /// What has gone wrong since the last call, each kind once.
    std::vector<Trouble> take_troubles() { return std::exchange(troubles_, {}); }

private:
    bool read_locked(const Reader& reader);
    void note(Trouble trouble);

    std::filesystem::path file_;
    std::string format_;
    int version_;
    std::vector<Trouble> troubles_;
};

} // namespace kit
