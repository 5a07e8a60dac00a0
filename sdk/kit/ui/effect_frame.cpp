#include "kit/ui/effect_frame.hpp"

#include "kit/ui/game.hpp"
#include "kit/ui/toolkit.hpp"

#include <cmath>
#include <vector>

namespace kit {
namespace {

const dropcade_window_effects* effects_service() {
    static const auto* const table = service<dropcade_window_effects>(DROPCADE_WINDOW_EFFECTS);
    return table;
}

/// The toolkit is told what it would otherwise undo for an instant at every show.
long style_for(const Effects& effects) {
    return wxBORDER_NONE | (effects.no_taskbar ? wxFRAME_NO_TASKBAR : 0) | (effects.always_on_top ? wxSTAY_ON_TOP : 0);
}

/// One rectangle for each row of pixels.
std::vector<std::int32_t> ellipse_rows(const wxSize& size) {
    std::vector<std::int32_t> rectangles;
    for (int row = 0; row < size.y; ++row) {
        const double height = (2 * row + 1.0) / size.y - 1;
        const int margin = wxRound(size.x / 2.0 * (1 - std::sqrt(1 - height * height)));
        rectangles.insert(rectangles.end(), {margin, row, size.x - 2 * margin, 1});
    }
    return rectangles;
}

std::vector<std::int32_t> alternate_rows(const wxSize& size) {
    std::vector<std::int32_t> rectangles;
    for (int row = 0; row < size.y; row += 2)
        rectangles.insert(rectangles.end(), {0, row, size.x, 1});
    return rectangles;
}

} // namespace

EffectFrame::EffectFrame(const wxString& title, const wxRect& place, const Effects& effects)
    : wxFrame(nullptr, wxID_ANY, title, place.GetPosition(), place.GetSize(), style_for(effects)), effects_(effects),
      opacity_reminder_([this] { set_opacity(effects_.opacity); }) {
    if (effects.no_taskbar)
        toolkit::open_without_animation(*this);
    if (effects.opacity == 0)
        toolkit::paint_nothing(*this);
    if (effects.never_focused || effects.overlay)
        toolkit::refuse_focus(*this);
    if (effects.overlay)
        toolkit::bypass_window_manager(*this);
}

bool EffectFrame::can(std::uint32_t effect) {
    const dropcade_window window = toolkit::native_window(*this);
    return effects_service() != nullptr && (effects_service()->available(&window) & effect) != 0;
}

void EffectFrame::set_opacity(std::uint8_t opacity) {
    effects_.opacity = opacity;
    const dropcade_window window = toolkit::native_window(*this);
    if (effects_service() != nullptr)
        effects_service()->set_opacity(&window, opacity);
}

void EffectFrame::place(const wxRect& place) {
    const bool resized = place.GetSize() != GetSize();
    SetSize(place, wxSIZE_ALLOW_MINUS_ONE);
    if (resized)
        apply_shape();
}

void EffectFrame::show_focused() {
    SendSizeEvent(); // Windows sends none for the size that a window was made with.
    apply_effects();
    Show();
    apply_effects();
    // A window that is off the taskbar gets the focus only when raised.
    Raise();
}

void EffectFrame::show_unfocused() {
    SendSizeEvent();
    apply_effects();
    ShowWithoutActivating();
    apply_effects();
}

void EffectFrame::apply_effects() {
    const dropcade_window_effects* table = effects_service();
    if (table == nullptr)
        return;
    const dropcade_window window = toolkit::native_window(*this);
    if (effects_.system_menu)
        table->enable_system_menu(&window);
    if (effects_.fixed_position)
        table->set_fixed_position(&window, 1);
    if (effects_.no_taskbar)
        table->set_no_taskbar(&window, 1);
    if (effects_.always_on_top)
        table->set_always_on_top(&window, 1);
    table->set_opacity(&window, effects_.opacity);
    // GNOME forgets an opacity that was set before XWayland gave it the window's first picture.
    if (effects_.opacity != 255)
        opacity_reminder_.set(std::chrono::milliseconds(120));
    apply_shape();
}

void EffectFrame::apply_shape() {
    const bool striped = effects_.overlay && !can(DROPCADE_EFFECT_OPACITY);
    if ((!effects_.round && !striped) || effects_service() == nullptr)
        return;
    const dropcade_window window = toolkit::native_window(*this);
    const std::vector<std::int32_t> rows = (effects_.round ? ellipse_rows : alternate_rows)(ToPhys(GetSize()));
    effects_service()->set_shape(&window, rows.data(), static_cast<std::uint32_t>(rows.size() / 4));
}

bool in_foreground(wxTopLevelWindow& any_window) {
    const dropcade_window window = toolkit::native_window(any_window);
    if (effects_service() != nullptr && window.system != DROPCADE_SYSTEM_OTHER)
        return effects_service()->is_foreground(&window) != 0;
    return wxWindow::FindFocus() != nullptr;
}

} // namespace kit
