#pragma once

#include "catalog/message.hpp"

#include <wx/window.h>

namespace host {

void show_log(wxWindow* parent, const wxString& game_name, const fs::path& file);

} // namespace host
