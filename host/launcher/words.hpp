#pragma once

#include "catalog/message.hpp"
#include "system/child.hpp"

#include "kit/ui/look.hpp"
#include "kit/ui/translation.hpp"

namespace host {

kit::Look launcher_look();

wxString translated(const Message& message);
wxString path_text(const fs::path& path);

/// "Today, 14:05", and the date when it is longer ago.
wxString last_played_text(std::chrono::sys_seconds time);
/// "40 s", "12 min", "3 h 5 min"
wxString time_played_text(std::chrono::milliseconds time);

enum class Stage { starting, playing, quitting };

/// How a game's process ended that never said it had finished or failed.
wxString ending_text(const system::Ending& ending, Stage stage);
wxString hang_text(Stage stage);

} // namespace host
