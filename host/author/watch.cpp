#include "author/watch.hpp"

#include "catalog/find.hpp"
#include "catalog/library.hpp"
#include "runner/status.hpp"
#include "system/child.hpp"
#include "system/system.hpp"

#include "kit/store/safe_file.hpp"

#include <atomic>
#include <iostream>
#include <thread>

namespace host {
namespace {

/// Looking, rather than being told of changes, also outlasts a build folder that is deleted and made again.
constexpr std::chrono::milliseconds between_looks(100);

void tell_author(const std::string& news) {
    std::cerr << "dropcade: " + news + '\n';
}

using Stamp = std::pair<std::int64_t, std::uintmax_t>;

Stamp stamp_of(const fs::path& file) {
    std::error_code ignored;
    return {kit::write_stamp(file), fs::file_size(file, ignored)};
}

/// One build being played. Dropping this ends the game as the launcher would, so that it can save.
class Playing {
public:
    explicit Playing(const std::vector<std::string>& words)
        : child_(system::program("dropcade"), [&](std::uintptr_t) { return words; }),
          ended_(std::async(std::launch::async, [this] {
              const system::Ending ending = child_.wait();
              if (!replaced_)
                  tell_author("The game " + ending.in_words() +
                              ". It starts again when it is rebuilt; Ctrl+C stops watching.");
          })) {}

    ~Playing() {
        replaced_ = true;
        child_.ask_to_quit();
        ended_.wait_for(time_to_quit + std::chrono::seconds(1));
        child_.kill();
    }
    Playing(const Playing&) = delete;
    Playing& operator=(const Playing&) = delete;

private:
    system::Child child_;
    std::atomic<bool> replaced_ = false;
    std::future<void> ended_;
};

} // namespace

int watch(const Folders& folders, const PlayRequest& request) {
    const fs::path file = find_file(request.game, scan_when_asked(folders));
    std::vector<std::string> words = folders.with_options({"play", kit::to_utf8(file)});
    if (request.seed)
        words.insert(words.end(), {"--seed", std::to_string(*request.seed)});
    words.emplace_back("--");
    words.insert(words.end(), request.arguments.begin(), request.arguments.end());

    static std::atomic<bool> stopping = false;
    system::on_quit_request([] { stopping = true; });
    std::optional<Playing> playing;
    std::optional<Stamp> played;
    std::string complaint;
    for (Stamp before = stamp_of(file); !stopping; std::this_thread::sleep_for(between_looks)) {
        const Stamp now = stamp_of(file);
        if (std::exchange(before, now) != now || now == played)
            continue;
        try {
            read_manifest(file);
        } catch (const Failure& failure) {
            // The game that is playing has a copy of its own, and plays on.
            if (std::exchange(complaint, failure.what()) != failure.what())
                tell_author("Waiting for a whole " + printable(kit::to_utf8(file.filename())) + ". " + complaint);
            continue;
        }
        complaint.clear();
        playing.reset();
        tell_author((played ? "Restarting " : "Playing ") + printable(kit::to_utf8(file)));
        played = now;
        playing.emplace(words);
    }
    return 0;
}

} // namespace host
