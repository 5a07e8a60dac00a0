#pragma once

#include "runner/play.hpp"

namespace host {

/// `dropcade play --watch`: plays a game in a child, and again whenever its file is rebuilt, until asked to quit.
int watch(const Folders& folders, const PlayRequest& request);

} // namespace host
