#pragma once

#include <filesystem>

namespace host::system {

/// From now on, all that this process writes to standard output and error goes straight to the end of a file, so that
/// its last words are there however it ends. False if the file can't be opened.
bool send_output_to(const std::filesystem::path& file);

/// Has a crash end the process at once, with no box, and in a way that a Child can tell from an exit.
void end_plainly_on_crash();

} // namespace host::system
