#pragma once

#include <dropcade/window_effects.h>

#include <span>

// One back end is compiled in. entry.cpp calls a setter only for an effect that available() names.
namespace effects {

struct Rectangle {
    int32_t x, y, width, height;
};

/// The DROPCADE_SYSTEM_* that this back end serves.
extern const uint32_t window_system;

uint32_t available(const dropcade_window& window);
void set_shape(const dropcade_window& window, std::span<const Rectangle> rectangles);
void clear_shape(const dropcade_window& window);
void set_opacity(const dropcade_window& window, uint8_t opacity);
void set_always_on_top(const dropcade_window& window, bool on);
void set_no_taskbar(const dropcade_window& window, bool on);
void set_fixed_position(const dropcade_window& window, bool on);
void enable_system_menu(const dropcade_window& window);
bool is_foreground(const dropcade_window& window);

} // namespace effects
