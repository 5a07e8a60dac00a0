#pragma once

#include "catalog/folders.hpp"

namespace host {

struct NewGame {
    std::string folder;
    std::string kind = "wx"; ///< A folder of sdk/templates.
    std::string id;          ///< Empty for one made of the folder's name.
};

/// `dropcade new`: copies a template under the game's own name, and gives the exit status.
int new_game(const Folders& folders, const NewGame& request);

} // namespace host
