#pragma once

#include "store/tables.hpp"

class wxWindow;

namespace millionaire {

/// Asks for a pack's name, which no other among `packs` may have, and its language. False if cancelled.
bool ask_for_name(wxWindow* parent, Pack& pack, const std::vector<Pack>& packs);

} // namespace millionaire
