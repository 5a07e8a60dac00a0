#pragma once

#include "import/progress.hpp"

#include <functional>

class wxWindow;

namespace millionaire::importer {

/// Does `work` on another thread. If that takes a while, a dialog shows how far it is and lets the user cancel.
/// False if it was cancelled. Whatever else it throws is thrown on from here.
bool wait_for(wxWindow* parent, const std::function<void(Progress&)>& work);

} // namespace millionaire::importer
