#pragma once

#include "catalog/message.hpp"

#include <fstream>
#include <mutex>

namespace host {

/// The log of a game's latest run. One that can't be written is done without. Any thread may call it.
class GameLog {
public:
    static constexpr std::size_t limit = std::size_t{512} * 1024;

    explicit GameLog(fs::path file);

    /// Takes in standard output and error too. The log must then last until the process ends.
    void capture_output();

    void write(std::string_view text);
    void trim();

private:
    std::mutex mutex_;
    fs::path file_;
    std::ofstream stream_;
    bool captures_output_ = false;
};

/// Of a log that is past its limit, the middle goes, and the start and the end stay.
void trim_log(const fs::path& file);

} // namespace host
