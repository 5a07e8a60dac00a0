#include "ui/room/hands_dialog.hpp"

#include "ui/art.hpp"
#include "ui/form.hpp"
#include "ui/words.hpp"

#include "kit/ui/widgets.hpp"

#include <charconv>
#include <map>

namespace millionaire {
namespace {

class HandsDialog : public Form {
public:
    HandsDialog(wxWindow* parent, const Turn& turn) : Form(parent, tr("Show of hands")) {
        wxDialog::SetFont(GetFont().Scaled(1.3F));
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(kit::label(this, tr("How many hands for each answer?"), look().accent, 1, true));
        column->AddSpacer(gap());
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        for (std::size_t answer = 0; answer < most_answers; ++answer) {
            if (!turn.in_play(answer))
                continue;
            wxFlexGridSizer* pair = new_grid();
            fields_[answer] = add_text(*pair, letter_text(answer), {});
            fields_[answer]->SetMaxLength(5);
            fields_[answer]->SetMinSize({6 * gap(), fields_[answer]->GetMinHeight()});
            row->Add(pair, wxSizerFlags(1).Border(wxRIGHT, gap()));
        }
        column->Add(row, wxSizerFlags().Expand());
        finish(column, tr("Show (Enter)"), 460);
        fields_.begin()->second->SetFocus();
    }

    const Votes& hands() const { return hands_; }

private:
    bool accept() override {
        for (const auto& [answer, field] : fields_) {
            const std::string digits = typed_in(*field);
            if (digits.find_first_not_of("0123456789") != std::string::npos)
                return complain(*field, tr("Type a whole number."));
            hands_[answer] = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), hands_[answer]);
        }
        return hands_ != Votes{} || complain(*fields_.begin()->second, tr("Count at least one hand."));
    }

    std::map<std::size_t, wxTextCtrl*> fields_;
    Votes hands_{};
};

} // namespace

Votes ask_for_hands(wxWindow* parent, const wxRect& place, const Turn& turn) {
    HandsDialog dialog(parent, turn);
    dialog.Move(dialog.GetRect().CentreIn(place).GetPosition());
    return dialog.ask() ? dialog.hands() : Votes{};
}

} // namespace millionaire
