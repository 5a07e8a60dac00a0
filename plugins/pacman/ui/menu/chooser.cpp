#include "ui/menu/chooser.hpp"

#include "rules/grid.hpp"
#include "ui/theme.hpp"

#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/speaker.hpp"

namespace pacman {

Chooser::Chooser(wxWindow* parent, const wxString& title, std::vector<wxString> choices, std::size_t chosen,
                 std::function<void(std::size_t)> on_choice, std::function<void()> on_enter)
    : Button(parent, pacman::look(), title + ": " + choices[chosen], std::move(on_enter)), title_(title),
      choices_(std::move(choices)), chosen_(chosen), on_choice_(std::move(on_choice)) {
    wxWindow::SetMinSize(kit::dip(*this, {70 * static_cast<int>(choices_.size()), 48}));
    Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
        const int key = kit::key_of(event);
        if (key == WXK_LEFT || key == WXK_RIGHT)
            choose((chosen_ + (key == WXK_RIGHT ? 1 : choices_.size() - 1)) % choices_.size());
        else
            event.Skip();
    });
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
        Bind(type, [this](wxMouseEvent& event) {
            SetFocus();
            choose(std::min(slot(event.GetX()) * choices_.size() / slot(GetClientSize().x), choices_.size() - 1));
        });
    }
}

void Chooser::choose(std::size_t choice) {
    kit::play_sound("select");
    chosen_ = choice;
    set_text(title_ + ": " + choices_[choice]);
    on_choice_(choice);
}

void Chooser::paint(kit::Painter& painter, const kit::Box& box) {
    if (HasFocus())
        painter.outline(box, look().accent, 2, 12);
    kit::Box cell = kit::inset(box, 4);
    painter.fill(cell, look().panel, 8);
    cell.m_width /= static_cast<double>(choices_.size());
    for (std::size_t index = 0; index < choices_.size(); ++index, cell.m_x += cell.m_width) {
        const bool lit = index == chosen_;
        if (lit)
            painter.fill(kit::inset(cell, 3), wall_colour(1), 6);
        painter.text(choices_[index], kit::inset(cell, 6),
                     {.size = 14, .colour = lit ? look().background : look().text, .bold = lit});
    }
}

} // namespace pacman
