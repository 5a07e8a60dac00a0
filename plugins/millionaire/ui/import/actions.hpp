// What the game's screens can ask of the importer. Each of these blocks in dialogs of its own and tells its own errors.
#pragma once

#include "store/tables.hpp"

class wxWindow;

namespace millionaire {

// These add to `into`, or to a pack that the user names if that is null.
// They give the pack that now holds the questions, also if it had them all before; 0 if nothing came of it.
PackId import_file(wxWindow* parent, const std::filesystem::path& file, const Pack* into = nullptr);
PackId choose_and_import(wxWindow* parent, const Pack* into = nullptr);
/// Takes cells, text or a copied file.
PackId import_clipboard(wxWindow* parent, const Pack* into = nullptr);

void save_template(wxWindow* parent);
void export_pack(wxWindow* parent, const Pack& pack);

} // namespace millionaire
