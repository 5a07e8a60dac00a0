#include "system/spare_display.hpp"

namespace host::system {

// Windows always has a desktop.
struct SpareDisplay::Server {};
SpareDisplay::SpareDisplay() = default;
SpareDisplay::~SpareDisplay() = default;

} // namespace host::system
