#include "runner/game_log.hpp"

#include "system/change_watch.hpp"
#include "system/output.hpp"

#include <future>
#include <iostream>
#include <thread>

namespace host {

GameLog::GameLog(fs::path file) : file_(std::move(file)) {
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    // Emptied apart from the writing: ext4 flushes a file to the disk when the stream that emptied it closes.
    std::ofstream(file_, std::ios::trunc).close();
    stream_.open(file_, std::ios::binary | std::ios::app);
}

void GameLog::capture_output() {
    captures_output_ = system::send_output_to(file_);
    if (!captures_output_)
        return;
    std::thread([this] {
        while (true) {
            std::promise<void> changed;
            const system::ChangeWatch watch({file_.parent_path()}, [&changed] { changed.set_value(); });
            trim();
            changed.get_future().wait();
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }).detach();
}

void GameLog::write(std::string_view text) {
    {
        const std::scoped_lock lock(mutex_);
        (captures_output_ ? std::cerr : stream_) << text << std::flush;
    }
    trim();
}

void GameLog::trim() {
    const std::scoped_lock lock(mutex_);
    trim_log(file_);
}

void trim_log(const fs::path& file) {
    constexpr std::size_t kept = GameLog::limit / 8;
    constexpr std::string_view gap = "\n[... too much output: a part is left out ...]\n";
    std::error_code error;
    std::uintmax_t size = fs::file_size(file, error);
    if (error || size <= GameLog::limit)
        return;

    std::fstream log(file, std::ios::binary | std::ios::in | std::ios::out);
    std::string end(kept, ' ');
    // What the game adds meanwhile would be cut off, so try for a moment in which it adds nothing. If there is none,
    // what is cut off is more of the flood.
    for (int attempt = 0; attempt < 10; ++attempt) {
        log.seekg(static_cast<std::streamoff>(size - kept)).read(end.data(), kept);
        log.seekp(kept) << gap << end << std::flush;
        if (const std::uintmax_t before = std::exchange(size, fs::file_size(file, error)); size <= before || error)
            break;
    }
    fs::resize_file(file, 2 * kept + gap.size(), error);
}

} // namespace host
