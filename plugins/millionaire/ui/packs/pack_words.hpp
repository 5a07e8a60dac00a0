#pragma once

#include "store/shelf.hpp"
#include "ui/words.hpp"

namespace millionaire {

wxString pack_name(const Pack& pack);

/// "24 questions, 2 ordering tasks"
wxString contents_text(Shelf& shelf, PackId pack);

/// Names those that are on.
wxString options_text(const RoomOptions& options);

} // namespace millionaire
