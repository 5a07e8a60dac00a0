#include "ui/editor/editor.hpp"

#include "ui/art.hpp"
#include "ui/editor/question_dialog.hpp"
#include "ui/file_drop.hpp"
#include "ui/import/actions.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/dialogs.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/table_look.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/sizer.h>

#include <algorithm>

namespace millionaire {

Editor::Editor(wxWindow* parent, const std::filesystem::path& folder, Pack pack)
    : wxDialog(parent, wxID_ANY, tr("Editing {0}", pack.name), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER | wxMAXIMIZE_BOX),
      pack_(std::move(pack)), questions_(folder, pack_.id) {
    wxDialog::SetBackgroundColour(look().background);
    const int gap = kit::dip(*this, 12);
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(kit::label(this, tr("Search (Ctrl+F)"), look().muted), wxSizerFlags().CentreVertical());
    search_ = new wxTextCtrl(this, wxID_ANY);
    search_->SetMinSize({-1, search_->GetCharHeight() + gap});
    kit::name_control(*search_, tr("Search"));
    top->Add(search_, wxSizerFlags(1).Border(wxLEFT | wxRIGHT, gap));
    count_ = kit::label(this, {}, look().muted, 1, false, wxST_NO_AUTORESIZE | wxALIGN_RIGHT);
    count_->SetMinSize({kit::dip(*this, 160), -1});
    top->Add(count_, wxSizerFlags().CentreVertical());

    table_ = new kit::Table(this, tr("Questions"),
                            {{tr("No."), 70, wxALIGN_RIGHT},
                             {tr("Level"), 100, wxALIGN_CENTRE},
                             {tr("Question"), 440},
                             {tr("Right answer"), 120}});
    kit::dress(*table_, look());
    table_->SetMinSize(kit::dip(*this, {480, 140}));
    preview_ = new QuestionPreview(this);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(top, wxSizerFlags().Expand());
    column->Add(table_, wxSizerFlags(3).Expand().Border(wxTOP | wxBOTTOM, gap));
    column->Add(preview_, wxSizerFlags(2).Expand());
    auto* whole = new wxBoxSizer(wxHORIZONTAL);
    whole->Add(column, wxSizerFlags(1).Expand().Border(wxALL, gap));
    whole->Add(make_tools(), wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM | wxRIGHT, gap));
    SetSizerAndFit(whole);
    kit::centre_on(kit::screen_of(*parent), *this, {1060, 640});

    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { search_is_due_ = true; });
    // Once for all the letters that have come, so that a quick typist never waits for a long list.
    Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
        event.Skip();
        catch_up();
    });
    table_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { follow_selection(); });
    table_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { use_tool(wxMOD_NONE, WXK_RETURN); });
    Bind(wxEVT_CHAR_HOOK, &Editor::on_key, this);
    on_file_drop(*this, [this](const std::vector<std::filesystem::path>& files) {
        errands_.run([this, files] {
            for (const std::filesystem::path& file : files)
                import_with([&] { return import_file(this, file, &pack_); });
        });
    });
    list(0);
    if (listed_.empty())
        tools_.front().button->SetFocus();
    else
        table_->SetFocus();
    errands_.run([this] { kit::tell(this, look(), questions_.take_troubles()); });
}

wxSizer* Editor::make_tools() {
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto tool = [&](const wxString& text, int modifiers, int key, const std::function<void()>& use,
                          const std::function<bool()>& is_usable, kit::Button::Weight weight = {}) {
        auto* button = new kit::Button(
            this, look(), text, [=, this] { use_tool(modifiers, key); }, weight);
        tools_.push_back({button, modifiers, key, use, is_usable});
        column->Add(button, wxSizerFlags().Expand());
    };
    const auto always = [] { return true; };
    const auto any_selected = [this] { return selected().has_value(); };
    const auto place = [this] { return selected().value_or(0); };

    tool(
        tr("New question (Ctrl+N)"), wxMOD_CONTROL, 'N', [this] { add(no_level); }, always);
    tool(
        tr("New ordering task (Ctrl+T)"), wxMOD_CONTROL, 'T', [this] { add(ordering_level); }, always);
    tool(
        tr("Import a file (Ctrl+I)"), wxMOD_CONTROL, 'I',
        [this] { import_with([this] { return choose_and_import(this, &pack_); }); }, always);
    tool(
        tr("Paste cells (Ctrl+V)"), wxMOD_CONTROL, 'V',
        [this] { import_with([this] { return import_clipboard(this, &pack_); }); }, always);
    column->AddStretchSpacer();
    tool(
        tr("Edit (Enter)"), wxMOD_NONE, WXK_RETURN, [=, this] { edit(place()); }, any_selected);
    tool(
        tr("Move up (Ctrl+↑)"), wxMOD_CONTROL, WXK_UP,
        [=, this] { changed(questions_.exchange(place(), place() - 1), this); }, [=] { return place() > 0; });
    tool(
        tr("Move down (Ctrl+↓)"), wxMOD_CONTROL, WXK_DOWN,
        [=, this] { changed(questions_.exchange(place(), place() + 1), this); },
        [=, this] { return any_selected() && place() + 1 < questions_.size(); });
    tool(
        tr("Delete (Del)"), wxMOD_NONE, WXK_DELETE, [=, this] { remove(place()); }, any_selected);
    column->AddStretchSpacer();
    tool(
        tr("Undo (Ctrl+Z)"), wxMOD_CONTROL, 'Z', [this] { changed(questions_.undo(), this); },
        [this] { return questions_.can_undo(); });
    tool(
        tr("Redo (Ctrl+Y)"), wxMOD_CONTROL, 'Y', [this] { changed(questions_.redo(), this); },
        [this] { return questions_.can_redo(); });
    column->AddStretchSpacer();
    tool(
        tr("Done (Esc)"), wxMOD_NONE, WXK_ESCAPE, [this] { EndModal(wxID_OK); }, always, kit::Button::Weight::main);
    return column;
}

void Editor::on_key(wxKeyEvent& event) {
    auto* source = dynamic_cast<wxWindow*>(event.GetEventObject());
    // A dialog's keys come this way too.
    const int key = wxGetTopLevelParent(source) == this ? kit::key_of(event) : WXK_NONE;
    const bool searching = source == search_;
    const bool is_the_controls = (searching && (key == WXK_DELETE || key == 'V')) ||
                                 (key == WXK_RETURN && dynamic_cast<kit::Button*>(source) != nullptr);
    if (key == 'F' && event.GetModifiers() == wxMOD_CONTROL) {
        search_->SetFocus();
        search_->SelectAll();
    } else if (searching && key == WXK_DOWN && !event.HasAnyModifiers()) {
        catch_up();
        table_->SetFocus();
    } else if (key == WXK_ESCAPE && !search_->IsEmpty()) {
        end_search(selected().value_or(0));
        table_->SetFocus();
    } else if (kit::is_repeat(event) && (key == WXK_RETURN || key == WXK_ESCAPE)) {
        // Held since it closed a dialog.
    } else {
        event.Skip(is_the_controls || !use_tool(event.GetModifiers(), key));
    }
}

bool Editor::use_tool(int modifiers, int key) {
    const auto tool =
        std::ranges::find_if(tools_, [&](const Tool& one) { return one.modifiers == modifiers && one.key == key; });
    if (tool == tools_.end())
        return false;
    errands_.run([this, tool] {
        catch_up();
        if (tool->is_usable())
            tool->use();
    });
    return true;
}

std::optional<Editor::Place> Editor::selected() const {
    const std::optional<std::size_t> row = table_->selected_row();
    return row && *row < listed_.size() ? std::optional(listed_[*row]) : std::nullopt;
}

wxString Editor::cell(std::size_t row, std::size_t column) const {
    // The table may ask between a change and the new listing.
    if (row >= listed_.size() || listed_[row] >= questions_.size())
        return {};
    const auto& [level, question] = questions_.at(listed_[row]);
    if (column == 0)
        return number_text(static_cast<std::int64_t>(listed_[row]) + 1);
    if (column == 1 && level == ordering_level)
        return tr("ordering");
    if (column == 1)
        return level == no_level ? tr("any") : number_text(level);
    wxString text = kit::to_wx(question.text);
    if (column == 3)
        text = is_playable(question, level) ? solution_text(question) : tr("(garbled)");
    text.Replace("\n", " ");
    return text;
}

void Editor::list(Place place) {
    search_is_due_ = false;
    listed_ = questions_.find(kit::to_utf8(search_->GetValue()));
    table_->show_rows(listed_.size(), [this](std::size_t row, std::size_t column) { return cell(row, column); });
    select(place);
}

void Editor::relist(Place place) {
    listed_ = questions_.find(kit::to_utf8(search_->GetValue()));
    table_->change_row(row_from(place), listed_.size());
    select(place);
}

std::size_t Editor::row_from(Place place) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(listed_, place) - listed_.begin());
}

void Editor::select(Place place) {
    if (!listed_.empty())
        table_->highlight(std::min(row_from(place), listed_.size() - 1));
    count_->SetLabelText(tr("{0} of {1}", number_text(std::ssize(listed_)), number_text(std::ssize(questions_))));
    follow_selection();
}

void Editor::catch_up() {
    if (search_is_due_)
        list(0);
}

void Editor::end_search(Place place) {
    search_->ChangeValue({});
    list(place);
}

void Editor::follow_selection() {
    Question nothing;
    nothing.text = kit::to_utf8(questions_.size() == 0 ? tr("Write the first question, or import some.") : wxString());
    const std::optional<Place> place = selected();
    preview_->show(place && *place < questions_.size() ? questions_.at(*place).question : nothing);
    for (const Tool& tool : tools_) {
        if (tool.button->HasFocus() && !tool.is_usable())
            table_->SetFocus();
        tool.button->Enable(tool.is_usable());
    }
}

void Editor::add(int level) {
    edit_question(this, {level, {}}, [this](wxWindow* dialog, const LevelledQuestion& entry) {
        return changed(questions_.add(entry), dialog);
    });
}

void Editor::edit(Place place) {
    edit_question(this, questions_.at(place), [&](wxWindow* dialog, const LevelledQuestion& entry) {
        return changed(questions_.replace(place, entry), dialog);
    });
}

void Editor::remove(Place place) {
    if (questions_.remove(place))
        relist(place);
    kit::tell(this, look(), questions_.take_troubles());
}

void Editor::import_with(const std::function<PackId()>& import) {
    const Place end = questions_.size();
    if (import() == 0)
        return;
    questions_.reload();
    end_search(end);
    kit::tell(this, look(), questions_.take_troubles());
}

bool Editor::changed(std::optional<Place> place, wxWindow* over) {
    if (place)
        relist(*place);
    // What has just changed must be on view, though it may not match the search.
    if (place && selected() != place && !search_->IsEmpty())
        end_search(*place);
    kit::tell(over, look(), questions_.take_troubles());
    return place.has_value();
}

} // namespace millionaire
