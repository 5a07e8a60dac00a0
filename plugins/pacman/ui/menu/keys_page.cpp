#include "ui/menu/pages.hpp"

#include "ui/theme.hpp"

#include "kit/ui/keys.hpp"
#include "kit/ui/widgets.hpp"

namespace pacman {

KeysPage::KeysPage(const Context& context, Keymap& keymap) : Page(context), keymap_(keymap) {
    using kit::tr;
    auto* grid = new wxFlexGridSizer(3, dip(8), dip(12));
    for (const wxString& action : {tr("Up"), tr("Left"), tr("Down"), tr("Right"), tr("Pause")}) {
        grid->Add(kit::label(this, action, look().text, 1.2, true),
                  wxSizerFlags().CentreVertical().Border(wxRIGHT, dip(24)));
        for (int twice = 0; twice < 2; ++twice) {
            buttons_.push_back(button({}, [this, binding = buttons_.size()] { await(binding); }));
            buttons_.back()->SetMinSize({dip(210), dip(56)});
            grid->Add(buttons_.back());
        }
    }
    auto* body = new wxBoxSizer(wxVERTICAL);
    body->AddStretchSpacer();
    body->Add(grid, wxSizerFlags().Centre());
    body->AddStretchSpacer();
    const auto reset = [this] {
        keymap_.reset();
        await(std::nullopt);
    };
    await(std::nullopt);
    Bind(wxEVT_CHAR_HOOK, &KeysPage::on_key, this);
    arrange(tr("Keys"), body, tr("Enter: change a key  ·  arrows: move"),
            {button(tr("Usual keys"), reset), back_button()}, buttons_.front());
}

void KeysPage::on_key(wxKeyEvent& event) {
    const int key = kit::key_at(event);
    if (!awaited_ || event.HasModifiers())
        return event.Skip(!move_by_row(key));
    if (Keymap::can_bind(key))
        keymap_.bind(*awaited_, key);
    if (Keymap::can_bind(key) || key == WXK_ESCAPE)
        await(std::nullopt);
}

/// Buttons by themselves only know the next and the previous.
bool KeysPage::move_by_row(int key) {
    const auto from = std::ranges::find(buttons_, FindFocus()) - buttons_.begin();
    const auto to = from + (key == WXK_DOWN ? 2 : -2);
    if ((key != WXK_DOWN && key != WXK_UP) || std::min(from, to) < 0 || std::max(from, to) >= std::ssize(buttons_))
        return false;
    buttons_[slot(to)]->SetFocus();
    return true;
}

void KeysPage::await(std::optional<std::size_t> binding) {
    awaited_ = binding;
    for (std::size_t index = 0; index < buttons_.size(); ++index)
        buttons_[index]->set_text(index == binding ? kit::tr("Press a key…") : keymap_.key_name(index));
}

} // namespace pacman
