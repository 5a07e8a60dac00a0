#include "ui/file_drop.hpp"

#include "kit/ui/translation.hpp"

#include <wx/dnd.h>
#include <wx/window.h>

namespace millionaire {
namespace {

class FileDrop : public wxFileDropTarget {
public:
    explicit FileDrop(TakeFiles take) : take_(std::move(take)) {}

    /// Never a move, after which a file manager may delete the file.
    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*suggested*/) override { return wxDragCopy; }

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& names) override {
        std::vector<std::filesystem::path> files;
        for (const wxString& name : names)
            files.push_back(kit::to_path(kit::to_utf8(name)));
        take_(files);
        return true;
    }

private:
    TakeFiles take_;
};

} // namespace

void on_file_drop(wxWindow& window, TakeFiles take) {
    window.SetDropTarget(new FileDrop(std::move(take)));
}

} // namespace millionaire
