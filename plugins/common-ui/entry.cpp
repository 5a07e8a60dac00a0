#include "effects.hpp"

#include <dropcade/dropcade.h>

#include <string_view>
#include <vector>

namespace {

bool is_ours(const dropcade_window* window) {
    return window != nullptr && DROPCADE_HAS(dropcade_window, window, handle) &&
           window->system == effects::window_system && window->handle != 0;
}

uint32_t DROPCADE_CALL available(const dropcade_window* window) noexcept {
    return is_ours(window) ? effects::available(*window) : 0;
}

template <uint32_t effect, auto setter, class... Values>
int32_t DROPCADE_CALL set(const dropcade_window* window, Values... values) noexcept {
    if ((available(window) & effect) == 0)
        return 0;
    setter(*window, values...);
    return 1;
}

void shape(const dropcade_window& window, const int32_t* numbers, uint32_t count) {
    if (numbers == nullptr)
        return effects::clear_shape(window);
    std::vector<effects::Rectangle> rectangles;
    for (; count > 0; --count, numbers += 4) {
        if (numbers[2] > 0 && numbers[3] > 0)
            rectangles.push_back({numbers[0], numbers[1], numbers[2], numbers[3]});
    }
    effects::set_shape(window, rectangles);
}

int32_t DROPCADE_CALL is_foreground(const dropcade_window* window) noexcept {
    return is_ours(window) && effects::is_foreground(*window) ? 1 : 0;
}

const void* DROPCADE_CALL provide(const dropcade_host* /*host*/, const char* id) {
    static const dropcade_window_effects table{
        sizeof table,
        available,
        set<DROPCADE_EFFECT_SHAPE, shape, const int32_t*, uint32_t>,
        set<DROPCADE_EFFECT_OPACITY, effects::set_opacity, uint8_t>,
        set<DROPCADE_EFFECT_ALWAYS_ON_TOP, effects::set_always_on_top, int32_t>,
        set<DROPCADE_EFFECT_NO_TASKBAR, effects::set_no_taskbar, int32_t>,
        set<DROPCADE_EFFECT_FIXED_POSITION, effects::set_fixed_position, int32_t>,
        set<DROPCADE_EFFECT_SYSTEM_MENU, effects::enable_system_menu>,
        is_foreground,
    };
    return std::string_view(id) == DROPCADE_WINDOW_EFFECTS ? &table : nullptr;
}

} // namespace

const dropcade_plugin* DROPCADE_CALL dropcade_entry() {
    static const dropcade_plugin plugin{sizeof plugin, nullptr, nullptr, nullptr, provide};
    return &plugin;
}
