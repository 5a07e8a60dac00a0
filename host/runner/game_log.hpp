#pragma once

#include "catalog/message.hpp"

#include <fstream>
#include <mutex>

namespace host {

/// The log of a game's latest run. Past its limit the middle goes, and the start and the end stay.
/// One that can't be written is done without.
class GameLog {
public:
    static constexpr std::size_t limit = std::size_t{512} * 1024;

    explicit GameLog(fs::path file);

    /// Any thread.
    void write(std::string_view text);

private:
    void rewrite();

    std::mutex mutex_;
    fs::path file_;
    std::ofstream stream_;
    std::string content_;
};

} // namespace host
