#pragma once

#include "kit/base/command.hpp"

namespace millionaire::importer {

/// `dropcade play millionaire -- import ...` and `-- export ...`. Throws the cause if it fails.
void run_command(const kit::Command& command);

} // namespace millionaire::importer
