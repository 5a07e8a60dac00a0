#include "kit/ui/accessible.hpp"

#include <wx/access.h>
#include <wx/window.h>

namespace kit {
namespace {

class Description : public wxAccessible {
public:
    Description(wxWindow& window, wxAccRole role) : wxAccessible(&window), role_(role) {}

    wxAccStatus GetName(int /*child*/, wxString* name) override {
        *name = GetWindow()->GetLabel();
        return wxACC_OK;
    }

    wxAccStatus GetRole(int /*child*/, wxAccRole* role) override {
        *role = role_;
        return wxACC_OK;
    }

private:
    wxAccRole role_;
};

} // namespace

void describe(wxWindow& window, Role role, const wxString& text) {
    const wxAccRole passive = role == Role::text ? wxROLE_SYSTEM_STATICTEXT : wxROLE_SYSTEM_GRAPHIC;
    if (window.GetAccessible() == nullptr)
        window.SetAccessible(new Description(window, role == Role::button ? wxROLE_SYSTEM_PUSHBUTTON : passive));
    // Windows announces a change of a window's text by itself.
    window.wxWindow::SetLabel(text);
}

void name_control(wxWindow& control, const wxString& name) {
    control.SetName(name);
}

} // namespace kit
