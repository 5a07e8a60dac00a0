// What the import command prints.
#pragma once

#include "import/draft.hpp"

#include <ostream>

namespace millionaire::importer {

struct Report {
    /// None if the file was refused.
    std::optional<Draft> draft;
    std::string pack;
    /// How many were new. None unless they were stored.
    std::optional<std::size_t> added;
    /// Why it failed, if it did.
    std::string error;
};

/// With the option that would settle it, if one would.
std::string reason_in_full(const Skipped& skipped, const Layout& layout);

void print_text(std::ostream& out, const Report& report);
void print_json(std::ostream& out, const Report& report);

} // namespace millionaire::importer
