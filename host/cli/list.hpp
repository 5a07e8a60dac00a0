#pragma once

#include "catalog/folders.hpp"

#include <ostream>

namespace host {

void print_list(std::ostream& out, const Folders& folders);
void print_json_list(std::ostream& out, const Folders& folders);

/// What is printed in place of the launcher.
void print_no_display(const Folders& folders);

} // namespace host
