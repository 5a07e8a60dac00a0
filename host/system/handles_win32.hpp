#pragma once

#include "kit/base/text.hpp"

#include <windows.h>

#include <memory>
#include <system_error>
#include <vector>

namespace host::system {

struct CloseHandleOf {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseHandleOf>;

/// What stands in for SIGTERM. Whichever side comes first makes it.
Handle quit_event_of(DWORD process_id);

/// Starts a program, and gives its process.
Handle start_process(const std::filesystem::path& program, const std::vector<std::string>& arguments, DWORD flags);

} // namespace host::system
