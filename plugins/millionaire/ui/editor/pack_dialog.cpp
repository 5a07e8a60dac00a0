#include "ui/editor/pack_dialog.hpp"

#include "ui/form.hpp"
#include "ui/words.hpp"

#include <algorithm>

namespace millionaire {
namespace {

class PackDialog : public Form {
public:
    PackDialog(wxWindow* parent, Pack& pack, const std::vector<Pack>& packs)
        : Form(parent, pack.id == 0 ? tr("New pack") : tr("Name and language")), pack_(pack), packs_(packs) {
        wxFlexGridSizer* grid = new_grid();
        name_ = add_text(*grid, tr("Pack’s name"), kit::to_wx(pack.name));
        name_->SetMaxLength(100);
        language_ = add_choice(*grid, tr("Language"), {"English", "Polski"}, pack.language == "pl" ? 1 : 0);
        finish(grid, tr("Save (Enter)"), 480);
        name_->SetFocus();
        name_->SelectAll();
    }

private:
    bool accept() override {
        const std::string name = typed_in(*name_);
        if (name.empty())
            return complain(*name_, tr("Give the pack a name."));
        if (std::ranges::any_of(packs_, [&](const Pack& other) { return other.name == name && other.id != pack_.id; }))
            return complain(*name_, tr("Another pack has this name."));
        pack_.name = name;
        pack_.language = language_->GetSelection() == 1 ? "pl" : "en";
        return true;
    }

    Pack& pack_;
    const std::vector<Pack>& packs_;
    wxTextCtrl* name_;
    wxChoice* language_;
};

} // namespace

bool ask_for_name(wxWindow* parent, Pack& pack, const std::vector<Pack>& packs) {
    return PackDialog(parent, pack, packs).ask();
}

} // namespace millionaire
