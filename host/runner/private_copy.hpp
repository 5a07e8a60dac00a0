#pragma once

#include "catalog/catalog.hpp"

namespace host {

/// A new folder that remove_private_copies() deletes.
fs::path make_private_folder();

/// Copies a plugin, with the libraries of its own folder, to where only this process uses it, and gives the copy.
/// Loading that leaves the original free to be overwritten or deleted in mid-game.
fs::path make_private_copy(const Plugin& plugin);

/// Deletes this process's copies, where the system allows that, and those of processes that have ended.
void remove_private_copies();

} // namespace host
