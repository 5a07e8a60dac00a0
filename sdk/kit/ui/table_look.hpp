#pragma once

#include "kit/ui/look.hpp"
#include "kit/ui/table.hpp"

namespace kit {

/// Gives a table a game's colours in place of the desktop's. On Windows the headings keep the system's.
void dress(Table& table, const Look& look);

} // namespace kit
