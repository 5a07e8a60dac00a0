#include "kit/ui/dialogs.hpp"

#include "kit/ui/button.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/sizer.h>

namespace kit {
namespace {

wxString explain_one(const Trouble& trouble) {
    const std::string file = to_utf8(trouble.file);
    switch (trouble.kind) {
    case Trouble::Kind::damaged:
        return tr("A saved file was damaged ({1}), so a new one takes its place. The old one is kept as {0}", file,
                  trouble.cause);
    case Trouble::Kind::too_new:
        return tr("Nothing can be loaded or saved until you update: a newer version wrote {0}", file);
    case Trouble::Kind::unreadable:
        return tr("A saved file could not be read ({1}) and was left as it is: {0}", file, trouble.cause);
    case Trouble::Kind::not_saved:
        break;
    }
    return tr("Saving failed ({1}). You can still play. Check that there is room and permission to write {0}", file,
              trouble.cause);
}

} // namespace

Question::Question(wxWindow* parent, const Look& look, const wxString& heading, const wxString& text,
                   const std::vector<wxString>& answers)
    : wxDialog(parent, wxID_ANY, heading) {
    wxDialog::SetBackgroundColour(look.background);
    const int gap = dip(*this, 20);
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto add_text = [&](const wxString& words, double size, bool bold) {
        wxStaticText* shown = label(this, {}, look.text, size, bold);
        set_wrapped(*shown, words, dip(*this, 480));
        column->Add(shown, wxSizerFlags().Border(wxLEFT | wxRIGHT | wxTOP, gap));
    };
    add_text(heading, 1.3, true);
    add_text(text, 1, false);

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const auto choose = [this, index] {
            answer_ = index;
            EndModal(wxID_OK);
        };
        auto* button = new Button(this, look, answers[index], choose,
                                  index == 0 ? Button::Weight::main : Button::Weight::ordinary);
        row->Add(button);
        if (index == 0)
            button->SetFocus();
    }
    column->Add(row, wxSizerFlags().Right().Border(wxALL, gap - dip(*this, 4)));
    on_key(*this, WXK_ESCAPE, [this] { EndModal(wxID_CANCEL); });
    SetSizerAndFit(column);
    CentreOnParent();
}

std::optional<std::size_t> Question::ask() {
    ShowModal();
    return answer_;
}

wxString explain(const std::vector<Trouble>& troubles) {
    wxString text;
    for (const Trouble& trouble : troubles)
        text += (text.empty() ? "" : "\n") + explain_one(trouble);
    return text;
}

void tell(wxWindow* parent, const Look& look, const std::vector<Trouble>& troubles) {
    if (!troubles.empty())
        Question(parent, look, tr("Trouble with saved data"), explain(troubles), {tr("OK")}).ask();
}

} // namespace kit
