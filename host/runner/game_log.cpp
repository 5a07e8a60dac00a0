#include "runner/game_log.hpp"

namespace host {

GameLog::GameLog(fs::path file) : file_(std::move(file)) {
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    rewrite();
}

void GameLog::write(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    content_ += text;
    if (content_.size() <= limit) {
        stream_ << text << std::flush;
        return;
    }
    constexpr std::size_t kept = limit / 8;
    content_.replace(kept, content_.size() - 2 * kept, "\n[... too much output: a part is left out ...]\n");
    rewrite();
}

void GameLog::rewrite() {
    // A new file rather than a truncated one, which ext4 would flush to the disk every time.
    stream_.close();
    std::error_code ignored;
    fs::remove(file_, ignored);
    stream_.open(file_, std::ios::binary);
    stream_ << content_ << std::flush;
}

} // namespace host
