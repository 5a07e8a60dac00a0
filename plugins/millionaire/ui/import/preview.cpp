#include "ui/import/preview.hpp"

#include "ui/art.hpp"
#include "ui/import/waiting.hpp"
#include "ui/import/words.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/svg.hpp"
#include "kit/ui/widgets.hpp"

namespace millionaire::importer {
namespace {

constexpr int preview_margin = 16;
constexpr unsigned long longest_pack_name = 100;

/// Puts a caption above a control, and gives it to screen readers too.
void add_field(wxSizer& row, wxWindow* control, const wxString& caption, int share) {
    wxWindow& dialog = *control->GetParent();
    wxStaticText* above = kit::label(&dialog, caption, look().muted);
    above->MoveBeforeInTabOrder(control);
    kit::name_control(*control, caption);
    control->SetMinSize({kit::dip(dialog, 90), control->GetBestSize().y});
    auto* field = new wxBoxSizer(wxVERTICAL);
    field->Add(above, wxSizerFlags().Expand().Border(wxBOTTOM, kit::dip(dialog, 2)));
    field->Add(control, wxSizerFlags(1).Expand());
    row.Add(field, wxSizerFlags(share).Expand().Border(wxLEFT, row.IsEmpty() ? 0 : kit::dip(dialog, 12)));
}

} // namespace

Preview::Preview(wxWindow* parent, Draft& draft, const std::string& pack_name, std::vector<Pack> packs, Reread reread)
    : wxDialog(parent, wxID_ANY, kit::tr("Import questions"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      draft_(draft), packs_(std::move(packs)), reread_(std::move(reread)) {
    wxDialog::SetBackgroundColour(look().background);
    kit::set_icon(*this, kit::svg("icon.svg"));
    const int gap = kit::dip(*this, preview_margin);
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto add_band = [&](auto* part) {
        column->Add(part, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, gap));
        column->AddSpacer(gap / 2);
    };
    column->AddSpacer(gap);
    add_band(summary_ = kit::label(this, {}, look().accent, 1.4, true));
    add_band(make_settings(pack_name));
    add_band(columns_ = new ColumnChooser(this, [this] { change_layout(); }));
    add_band(notice_ = kit::label(this, {}, look().accent));
    lists_.emplace(this, *column, gap);
    add_band(make_buttons());
    SetSizer(column);

    kit::centre_on(kit::screen_of(*parent), *this, {960, 620});
    SetMinClientSize(kit::dip(*this, {600, 360}));
    Bind(wxEVT_CHAR_HOOK, &Preview::on_key, this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { show_summary(); });
    show_draft();
    const bool must_ask = draft_.reading.questions.empty() || draft_.reading.first_unsettled() != nullptr;
    import_->SetFocus();
    // GTK gives a list the focus only once it is on the screen.
    if (must_ask)
        CallAfter([this] { style_->SetFocus(); });
}

std::string Preview::pack_name() const {
    return std::string(trimmed(kit::to_utf8(name_->GetValue())));
}

wxSizer* Preview::make_settings(const std::string& pack_name) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    const auto add_list = [&](const wxString& caption, int share, const std::vector<wxString>& items, auto on_change) {
        auto* list = new wxChoice(this, wxID_ANY);
        list->Append(items);
        list->Bind(wxEVT_CHOICE, [this, on_change](wxCommandEvent&) { (this->*on_change)(); });
        add_field(*row, list, caption, share);
        return list;
    };
    name_ = new wxTextCtrl(this, wxID_ANY, kit::to_wx(pack_name));
    name_->SetMaxLength(longest_pack_name);
    name_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { show_summary(); });
    add_field(*row, name_, kit::tr("Pack"), 4);

    std::vector<wxString> sheets;
    for (const Sheet& sheet : draft_.book.sheets)
        sheets.push_back(kit::to_wx(excerpt(sheet.name)));
    if (sheets.size() > 1)
        sheet_ = add_list(kit::tr("Sheet"), 3, sheets, &Preview::change_sheet);
    language_ = add_list(kit::tr("Language"), 2, {"English", "Polski"}, &Preview::change_language);
    // In the order of KeyStyle.
    style_ = add_list(kit::tr("The right answer is given"), 4,
                      {kit::tr("as the file shows"), kit::tr("as a letter"), kit::tr("as a number, from 1"),
                       kit::tr("as a number, from 0"), kit::tr("as its text"), kit::tr("by standing first")},
                      &Preview::change_layout);
    if (draft_.layout.titles.empty() || sheets.size() > 1) {
        first_row_ = add_list(kit::tr("The first row is"), 3, {kit::tr("a question"), kit::tr("a header")},
                              &Preview::change_layout);
    }
    return row;
}

wxSizer* Preview::make_buttons() {
    import_ = new kit::Button(
        this, look(), kit::tr("Import (Enter)"), [this] { accept(); }, kit::Button::Weight::main);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(kit::label(this, kit::tr("Read as {0}", kit::tr(draft_.book.format)), look().muted),
             wxSizerFlags(1).CentreVertical());
    row->Add(import_);
    row->Add(new kit::Button(this, look(), kit::tr("Cancel (Esc)"), [this] { EndModal(wxID_CANCEL); }));
    return row;
}

void Preview::on_key(wxKeyEvent& event) {
    // Those of a dialog above this one come this way too.
    if (wxGetTopLevelParent(dynamic_cast<wxWindow*>(event.GetEventObject())) != this)
        return event.Skip();
    const bool takes_enter = dynamic_cast<const kit::Button*>(FindFocus()) != nullptr;
    if (kit::key_of(event) == WXK_ESCAPE && !kit::is_repeat(event))
        EndModal(wxID_CANCEL);
    else if (kit::key_of(event) == WXK_RETURN && !takes_enter && !kit::is_repeat(event))
        accept();
    else
        event.Skip();
}

void Preview::accept() {
    if (import_->IsEnabled())
        EndModal(wxID_OK);
}

void Preview::change_language() {
    const std::string language = language_->GetSelection() == 1 ? "pl" : "en";
    if (!draft_.book.follows_language) {
        draft_.language = language;
    } else if (std::optional<Draft> fresh = reread_(this, {language, true, draft_.layout.style})) {
        // The user's corrections still hold, unless the header now reads otherwise.
        const std::size_t sheet = draft_.sheet_index;
        importer::Layout corrected = draft_.layout;
        draft_ = std::move(*fresh);
        if (find_layout(draft_.book.sheets[sheet]).titles == corrected.titles)
            understand_as(sheet, std::move(corrected));
    }
    show_draft();
}

void Preview::change_sheet() {
    const auto sheet = static_cast<std::size_t>(sheet_->GetSelection());
    understand_as(sheet, find_layout(draft_.book.sheets[sheet]));
    show_draft();
}

void Preview::change_layout() {
    importer::Layout layout = draft_.layout;
    layout.columns = columns_->chosen();
    layout.style = static_cast<KeyStyle>(style_->GetSelection());
    if (layout.titles.empty())
        layout.first_row = static_cast<std::size_t>(first_row_->GetSelection());
    understand_as(draft_.sheet_index, std::move(layout));
    show_settings();
    lists_->show(draft_.reading);
    show_summary();
}

void Preview::understand_as(std::size_t sheet, importer::Layout layout) {
    Reading reading;
    if (wait_for(this,
                 [&](Progress& progress) { reading = understand(draft_.book.sheets[sheet], layout, progress); })) {
        draft_.sheet_index = sheet;
        draft_.layout = std::move(layout);
        draft_.reading = std::move(reading);
    }
}

void Preview::show_draft() {
    notes_ = draft_.notes();
    columns_->show(draft_.sheet(), draft_.layout);
    columns_->Show(draft_.sheet().titles.empty() || draft_.book.format == std::string_view("JSON"));
    show_settings();
    lists_->show(draft_.reading);
    show_summary();
}

void Preview::show_settings() {
    const importer::Layout& layout = draft_.layout;
    if (sheet_ != nullptr)
        sheet_->SetSelection(static_cast<int>(draft_.sheet_index));
    if (first_row_ != nullptr) {
        first_row_->SetSelection(layout.first_row > 0 ? 1 : 0);
        first_row_->Enable(layout.titles.empty());
    }
    language_->SetSelection(draft_.language == "pl" ? 1 : 0);
    style_->SetSelection(static_cast<int>(layout.style));
    columns_->select(layout.columns);
}

void Preview::show_summary() {
    const Reading& reading = draft_.reading;
    wxString summary =
        kit::tr_count("{0} question to import", "{0} questions to import", std::ssize(reading.questions));
    if (!reading.skipped.empty())
        summary +=
            kit::to_wx("  ·  ") + kit::tr_count("{0} row skipped", "{0} rows skipped", std::ssize(reading.skipped));
    summary_->SetLabelText(summary);

    wxString notice;
    if (const Skipped* unsettled = reading.first_unsettled()) {
        notice += kit::tr("Line {0}: {1} Choose above how the right answer is given, then check the questions.",
                          unsettled->line, translated(unsettled->reason)) +
                  '\n';
    }
    for (const Message& note : notes_)
        notice += translated(note) + '\n';
    if (std::max(reading.questions.size(), reading.skipped.size()) > ReadingView::most_rows)
        notice +=
            kit::tr("The lists end after {0} rows, though the import doesn't.", number_text(ReadingView::most_rows)) +
            '\n';
    if (pack_name().empty())
        notice += kit::tr("Give the pack a name.");
    else if (std::ranges::find(packs_, pack_name(), &Pack::name) != packs_.end())
        notice += kit::tr("You have this pack already. Only the questions that it lacks will be added.");
    kit::set_wrapped(*notice_, notice.Trim(), GetClientSize().x - 2 * kit::dip(*this, preview_margin));
    notice_->Show(!notice.empty());
    import_->Enable(!reading.questions.empty() && !pack_name().empty());
    wxDialog::Layout();
}

} // namespace millionaire::importer
