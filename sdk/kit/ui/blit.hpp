#pragma once

// How a Stage's pixels reach the screen. Areas are in physical pixels.

#include "kit/ui/pixmap.hpp"

#include <span>

class wxDC;

namespace kit::toolkit {

using Compose = std::function<Pixmap(const wxRect& area)>;

/// During a paint event.
void blit(wxDC& surface, std::span<const wxRect> areas, const Compose& compose);

/// At any other time. It skips the toolkit's paint cycle, which costs more than a few sprites do, or where the
/// desktop allows no such thing, asks for a paint event.
void blit_now(wxWindow& window, std::span<const wxRect> areas, const Compose& compose);

} // namespace kit::toolkit
