#pragma once

#include "catalog/folders.hpp"

namespace host {

struct CheckRequest {
    std::string plugin; ///< A file or an id.
    int patience = 1;
};

/// `dropcade check`: tries a plugin against the contract, prints what it finds, and gives the exit status.
int check(const Folders& folders, const CheckRequest& request, bool as_json);

} // namespace host
