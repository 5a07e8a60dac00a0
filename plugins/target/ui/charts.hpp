#pragma once

#include "store/history.hpp"

#include "kit/ui/look.hpp"
#include "kit/ui/painter.hpp"

namespace target {

/// Where the shots fell. A miss stands just outside the target, on the side where it went.
void paint_plot(kit::Painter& painter, const kit::Box& box, const kit::Look& look, const Result& result);

/// The totals of the latest rounds, and the best.
void paint_progress(kit::Painter& painter, const kit::Box& box, const kit::Look& look, const Preset& preset,
                    const Record& record);

} // namespace target
