#pragma once

#include <cstddef>

namespace host::system {

/// For a process whose failure is foreseen: it gets no more memory than this, and a crash leaves no report or box.
void make_expendable(std::size_t most_bytes);

} // namespace host::system
