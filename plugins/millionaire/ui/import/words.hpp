#pragma once

#include "import/message.hpp"

#include "kit/ui/translation.hpp"

namespace millionaire::importer {

inline wxString translated(const Message& message) {
    return kit::tr(message.pattern, message.values[0], message.values[1]);
}

} // namespace millionaire::importer
