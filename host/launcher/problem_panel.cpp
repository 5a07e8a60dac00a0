#include "launcher/problem_panel.hpp"

#include "launcher/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/sizer.h>

namespace host {

ProblemPanel::ProblemPanel(wxWindow* parent)
    : wxPanel(parent),
      heading_(kit::label(this, {}, kit::blend({0xE0, 0x60, 0x00}, launcher_look().text, 0.25), 1, true)),
      list_(new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, kit::dip(*this, {100, 92}),
                           wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2)) {
    kit::name_control(*list_, kit::tr("Files that can't be played"));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(heading_, wxSizerFlags().Border(wxBOTTOM, kit::dip(*this, 4)));
    column->Add(list_, wxSizerFlags().Expand());
    SetSizer(column);
}

void ProblemPanel::show(const std::vector<Problem>& problems) {
    heading_->SetLabelText(
        kit::tr_count("{0} file can't be played", "{0} files can't be played", std::ssize(problems)));
    wxString text;
    std::vector<std::pair<long, long>> names;
    for (const Problem& problem : problems) {
        text += text.empty() ? "" : "\n";
        const auto start = static_cast<long>(text.length());
        text += path_text(problem.file.filename());
        names.emplace_back(start, static_cast<long>(text.length()));
        text += ' ' + kit::tr("in {0}", path_text(problem.file.parent_path())) + '\n' + translated(problem.reason);
    }
    list_->ChangeValue(text);
    wxTextAttr bold;
    bold.SetFont(list_->GetFont().Bold());
    for (const auto& [start, end] : names)
        list_->SetStyle(start, end, bold);
    list_->SetInsertionPoint(0);
}

} // namespace host
