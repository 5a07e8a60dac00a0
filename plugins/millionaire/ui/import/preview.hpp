#pragma once

#include "import/draft.hpp"
#include "ui/import/column_chooser.hpp"
#include "ui/import/reading_view.hpp"

#include "kit/ui/button.hpp"

#include <wx/dialog.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace millionaire::importer {

/// Shows what was understood, and lets the user correct how. It ends with wxID_OK if the draft is to be stored.
class Preview : public wxDialog {
public:
    /// Reads the source again in another language; none if that fails or is cancelled.
    using Reread = std::function<std::optional<Draft>(wxWindow* parent, const Wishes&)>;

    /// `packs` are those that the user has.
    Preview(wxWindow* parent, Draft& draft, const std::string& pack_name, std::vector<Pack> packs, Reread reread);

    std::string pack_name() const;

private:
    wxSizer* make_settings(const std::string& pack_name);
    wxSizer* make_buttons();
    void on_key(wxKeyEvent& event);
    void accept();

    void change_language();
    void change_sheet();
    void change_layout();
    /// Keeps the draft as it was if the user cancels.
    void understand_as(std::size_t sheet, importer::Layout layout);

    void show_draft();
    void show_settings();
    void show_summary();

    Draft& draft_;
    std::vector<Pack> packs_;
    Reread reread_;
    std::vector<Message> notes_;

    wxStaticText* summary_ = nullptr;
    wxTextCtrl* name_ = nullptr;
    wxChoice* sheet_ = nullptr;
    wxChoice* language_ = nullptr;
    wxChoice* style_ = nullptr;
    wxChoice* first_row_ = nullptr;
    ColumnChooser* columns_ = nullptr;
    wxStaticText* notice_ = nullptr;
    std::optional<ReadingView> lists_;
    kit::Button* import_ = nullptr;
};

} // namespace millionaire::importer
