#pragma once

#include "rules/room.hpp"

#include <optional>

class wxWindow;

namespace millionaire {

/// None if cancelled.
std::optional<RoomOptions> ask_for_options(wxWindow* parent, const RoomOptions& options);

} // namespace millionaire
