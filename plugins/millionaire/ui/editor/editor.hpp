#pragma once

#include "store/open_pack.hpp"
#include "ui/editor/question_preview.hpp"
#include "ui/errands.hpp"

#include "kit/ui/button.hpp"
#include "kit/ui/table.hpp"

#include <wx/dialog.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace millionaire {

/// Lists and searches a pack's questions, and adds, changes, moves and deletes them.
class Editor : public wxDialog {
public:
    Editor(wxWindow* parent, const std::filesystem::path& folder, Pack pack);

private:
    using Place = OpenPack::Place;

    /// A button, and the key that does the same.
    struct Tool {
        kit::Button* button;
        int modifiers;
        int key;
        std::function<void()> use;
        std::function<bool()> is_usable;
    };

    wxSizer* make_tools();
    void on_key(wxKeyEvent& event);
    bool use_tool(int modifiers, int key);

    std::optional<Place> selected() const;
    wxString cell(std::size_t row, std::size_t column) const;
    /// Lists what matches the search, and selects the question at `place` or the next one listed.
    void list(Place place);
    /// The same after one step of editing, which leaves the list scrolled as it was.
    void relist(Place place);
    std::size_t row_from(Place place) const;
    void select(Place place);
    void catch_up();
    void end_search(Place place);
    void follow_selection();

    void add(int level);
    void edit(Place place);
    void remove(Place place);
    void import_with(const std::function<PackId()>& import);
    /// Shows the outcome of a change, or the trouble that kept it from being made.
    bool changed(std::optional<Place> place, wxWindow* over);

    Pack pack_;
    OpenPack questions_;
    std::vector<Place> listed_;
    bool search_is_due_ = false;
    Errands errands_{*this};

    wxTextCtrl* search_;
    wxStaticText* count_;
    kit::Table* table_;
    QuestionPreview* preview_;
    std::vector<Tool> tools_;
};

} // namespace millionaire
