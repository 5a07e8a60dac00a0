#pragma once

// What a game's process tells the launcher: one line of JSON for each status.

#include "catalog/message.hpp"

#include <chrono>

namespace host {

inline constexpr std::chrono::seconds time_to_start(10);
inline constexpr std::chrono::seconds ping_interval(5);
inline constexpr std::chrono::seconds time_to_quit(5);

struct Status {
    enum class Kind {
        ready,     ///< Its first window is up.
        alive,     ///< It answered a ping, and will be expected to answer the next.
        quitting,  ///< It was asked to quit.
        finished,  ///< Its `run` returned 0.
        failed,    ///< It couldn't be played, for `reason`.
        not_saved, ///< Its result or play time couldn't be stored, for `reason`.
    };

    Kind kind;
    Message reason = {};

    bool operator==(const Status&) const = default;
};

std::string encode(const Status& status);

/// Collects lines that aren't empty from bytes as they come, and cuts one that is too long.
class LineSplitter {
public:
    static constexpr std::size_t longest_line = 65'536;

    std::vector<std::string> feed(std::string_view bytes);

private:
    std::string line_;
};

/// Collects statuses from bytes as they come. A game can scribble on the pipe, so anything else is skipped.
class StatusDecoder {
public:
    /// In a reason's pattern.
    static constexpr int most_places = 10;

    std::vector<Status> feed(std::string_view bytes);

private:
    LineSplitter lines_;
};

} // namespace host
