#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace host::system {

/// From now on, hands all that this process writes to standard output and error to `sink`, on a thread of its own.
/// The last words before an exit or a crash still get there.
void capture_output(std::function<void(std::string_view)> sink);

// What capture_output() needs of each system.
namespace output_pipe {
/// Points standard output and error at a new pipe; false if there is none to be had.
bool open();
/// Blocks. 0 when the pipe has closed.
std::size_t read(std::span<char> buffer);
/// Safe in a signal handler.
void write(char byte);
void before_crash(void (*handler)());
} // namespace output_pipe

} // namespace host::system
