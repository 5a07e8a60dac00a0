#include "system/output.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

namespace host::system {
namespace {

/// Sent down the pipe behind the last output: once the reader has met it, it has passed on all before.
constexpr char end_mark = '\0';
std::atomic<bool> met_end_mark = false;

void await_reader() {
    met_end_mark = false;
    output_pipe::write(end_mark);
    for (int waited = 0; waited < 500 && !met_end_mark; ++waited)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

} // namespace

void capture_output(std::function<void(std::string_view)> sink) {
    if (!output_pipe::open())
        return;
    // What a crashing game had buffered would be lost.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    std::thread([sink = std::move(sink)] {
        std::string buffer(16'384, ' ');
        while (const std::size_t count = output_pipe::read(buffer)) {
            std::string bytes = buffer.substr(0, count);
            const bool marked = std::erase(bytes, end_mark) > 0;
            sink(bytes);
            if (marked)
                met_end_mark = true;
        }
    }).detach();
    std::atexit(await_reader);
    output_pipe::before_crash(await_reader);
}

} // namespace host::system
