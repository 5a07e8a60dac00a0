#include "launcher/main_window.hpp"

#include "launcher/words.hpp"
#include "system/system.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/choice.h>
#include <wx/dnd.h>
#include <wx/filedlg.h>

#include <algorithm>

namespace host {
namespace {

constexpr int window_margin = 16;
constexpr int list_width = 290;
constexpr std::array<std::string_view, 3> language_codes{"", "en", "pl"};

std::vector<fs::path> paths_of(const wxArrayString& names) {
    std::vector<fs::path> paths;
    for (const wxString& name : names)
        paths.push_back(kit::to_path(kit::to_utf8(name)));
    return paths;
}

class FileDrop : public wxFileDropTarget {
public:
    FileDrop(wxWindow& window, std::function<void(std::vector<fs::path>)> on_drop)
        : window_(window), on_drop_(std::move(on_drop)) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& names) override {
        // Later: the program that the files came from waits until this returns.
        window_.CallAfter([on_drop = on_drop_, paths = paths_of(names)] { on_drop(paths); });
        return true;
    }

    /// Never a move, which would have the file manager delete the original.
    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*suggested*/) override { return wxDragCopy; }
    wxDragResult OnData(wxCoord x, wxCoord y, wxDragResult /*suggested*/) override {
        return wxFileDropTarget::OnData(x, y, wxDragCopy);
    }

private:
    wxWindow& window_;
    std::function<void(std::vector<fs::path>)> on_drop_;
};

} // namespace

MainWindow::MainWindow(Handlers handlers, const std::string& language_choice)
    : wxFrame(nullptr, wxID_ANY, "Dropcade"), handlers_(std::move(handlers)), panel_(new wxPanel(this)) {
    kit::centre_on(kit::current_screen(), *this, {880, 590});
    panel_->SetBackgroundColour(launcher_look().background);
    const int margin = kit::dip(*this, window_margin);

    auto* column = new wxBoxSizer(wxVERTICAL);
    tool_bar_ = make_tool_bar(language_choice);
    column->Add(tool_bar_, wxSizerFlags().Expand().Border(wxALL, margin * 3 / 4));
    list_ = new GameList(panel_, icons_);
    list_->SetMinSize(kit::dip(*this, {list_width, 100}));
    details_ = new DetailsPanel(
        panel_, [this] { with_selection(handlers_.play); }, [this] { with_selection(handlers_.remove); });
    auto* middle = new wxBoxSizer(wxHORIZONTAL);
    middle->Add(list_, wxSizerFlags().Expand().Border(wxRIGHT, margin));
    middle->Add(details_, wxSizerFlags(1).Expand());
    column->Add(middle, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
    panel_->SetSizer(column);
    wxFrame::Layout();

    list_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { show_selection(); });
    list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { with_selection(handlers_.play); });
    list_->GetMainWindow()->Bind(wxEVT_CHAR, &MainWindow::type_into_search, this);
    Bind(wxEVT_CHAR_HOOK, &MainWindow::on_key, this);
    panel_->SetDropTarget(new FileDrop(*this, handlers_.add));
    list_->SetFocus();
    CallAfter([this] { kit::set_icon(*this, kit::svg("icon.svg")); });
}

wxSizer* MainWindow::make_tool_bar(const std::string& language_choice) {
    using kit::tr;
    const kit::Look look = launcher_look();
    const int gap = kit::dip(*this, 4);
    search_ = new wxTextCtrl(panel_, wxID_ANY, {}, wxDefaultPosition, {kit::dip(*this, list_width / 3), -1});
    search_->SetMaxSize({kit::dip(*this, list_width), -1}); // As wide as the list, where there is room.
    search_->SetHint(tr("Type to search"));
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
        selected_id_.clear();
        show_matches();
    });
    kit::name_control(*search_, tr("Search"));

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(search_, wxSizerFlags(1000).Centre().Border(wxLEFT | wxRIGHT, gap));
    row->AddStretchSpacer();
    row->Add(new kit::Button(panel_, look, tr("Add game…"), [this] { choose_files(); }));
    row->Add(new kit::Button(panel_, look, tr("Plugins folder"), handlers_.open_folder));

    auto* languages = new wxChoice(panel_, wxID_ANY);
    languages->Append(std::vector<wxString>{tr("Automatic"), "English", "Polski"});
    const auto* const chosen = std::ranges::find(language_codes, language_choice);
    languages->SetSelection(chosen == language_codes.end() ? 0 : static_cast<int>(chosen - language_codes.begin()));
    languages->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
        handlers_.set_language(std::string(language_codes.at(static_cast<std::size_t>(event.GetSelection()))));
    });
    kit::name_control(*languages, tr("Language"));
    row->Add(languages, wxSizerFlags().Centre().Border(wxLEFT | wxRIGHT, gap));
    return row;
}

void MainWindow::show(const Catalog& catalog, const std::map<std::string, PlayRecord>& records) {
    list_->show({}, {});
    entries_ = entries_for(catalog.games, records);
    const auto latest = std::ranges::max_element(entries_, {}, [](const Entry& one) { return one.record.last_played; });
    if (selected_id_.empty() && latest != entries_.end())
        selected_id_ = latest->plugin.manifest.id;

    if (problems_ == nullptr && !catalog.problems.empty()) {
        problems_ = new ProblemPanel(panel_);
        panel_->GetSizer()->Add(
            problems_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, kit::dip(*this, window_margin)));
    }
    if (problems_ != nullptr) {
        problems_->show(catalog.problems);
        problems_->Show(!catalog.problems.empty());
    }
    SetMinClientSize(kit::dip(*this, {780, catalog.problems.empty() ? 420 : 540}));
    panel_->Layout();
    show_matches();
}

void MainWindow::show_volume(const std::optional<fs::path>& folder) {
    if (volume_ == nullptr && folder) {
        volume_ = new VolumeControl(panel_, *folder);
        volume_->MoveBeforeInTabOrder(list_);
        tool_bar_->Add(volume_, wxSizerFlags().Centre());
    }
    if (volume_ != nullptr) {
        volume_->refresh();
        volume_->Show(folder.has_value());
        panel_->Layout();
    }
}

void MainWindow::select(const std::string& id) {
    search_->ChangeValue({});
    selected_id_ = id;
    show_matches();
    list_->SetFocus();
}

void MainWindow::choose_files() {
    const wxString pattern = '*' + kit::to_wx(system::library_suffix);
    wxFileDialog dialog(this, kit::tr("Add game"), {}, {}, kit::tr("Games ({0})|{0}|All files|*", pattern),
                        wxFD_OPEN | wxFD_MULTIPLE | wxFD_FILE_MUST_EXIST);
    if (dialog.ShowModal() != wxID_OK)
        return;
    wxArrayString names;
    dialog.GetPaths(names);
    CallAfter([this, names] { handlers_.add(paths_of(names)); });
}

void MainWindow::show_matches() {
    list_->show(search(entries_, search_->GetValue()), selected_id_);
    show_selection();
}

void MainWindow::show_selection() {
    using kit::tr;
    if (const Entry* entry = list_->selected()) {
        selected_id_ = entry->plugin.manifest.id;
        details_->show(*entry, icons_.of(entry->plugin));
    } else if (entries_.empty()) {
        details_->show_notice(tr("No games yet"), tr("A game is one {0} file. Drop it on this window, or copy it into "
                                                     "the plugins folder.",
                                                     system::library_suffix));
    } else if (list_->is_empty()) {
        details_->show_notice(tr("Nothing found"), tr("No game matches the search. Esc clears it."));
    }
}

void MainWindow::with_selection(const std::function<void(const Entry&)>& action) const {
    // A copy: the list may be read anew while the action asks something.
    if (const Entry* entry = list_->selected())
        action(Entry(*entry));
}

void MainWindow::on_key(wxKeyEvent& event) {
    const int key = kit::key_of(event);
    const bool in_search = search_->HasFocus();
    const bool in_list = list_->IsDescendant(FindFocus());
    if (key == WXK_RETURN && (in_search || in_list)) {
        if (!kit::is_repeat(event))
            with_selection(handlers_.play);
    } else if ((key == WXK_UP || key == WXK_DOWN) && in_search) {
        list_->move_selection(key == WXK_UP ? -1 : 1);
        show_selection();
    } else if (key == WXK_ESCAPE) {
        select(selected_id_);
    } else if (key == WXK_DELETE && in_list) {
        with_selection(handlers_.remove);
    } else if (key == 'O' && event.GetModifiers() == wxMOD_CONTROL) {
        choose_files();
    } else if (key == 'F' && event.GetModifiers() == wxMOD_CONTROL) {
        search_->SetFocus();
    } else if (key == 'Q' && event.GetModifiers() == wxMOD_CONTROL) {
        Close();
    } else {
        event.Skip();
    }
}

void MainWindow::type_into_search(wxKeyEvent& event) {
    // AltGr comes as Ctrl and Alt together.
    if (event.GetUnicodeKey() <= WXK_SPACE || event.GetUnicodeKey() == WXK_DELETE ||
        event.ControlDown() != event.AltDown())
        return event.Skip();
    search_->SetFocus();
    search_->SetValue(search_->GetValue() + event.GetUnicodeKey());
    search_->SetInsertionPointEnd();
}

} // namespace host
