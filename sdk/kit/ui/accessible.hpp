#pragma once

class wxString;
class wxWindow;

namespace kit {

enum class Role { button, text, picture };

/// Tells screen readers what a window that draws itself is and says. Call it again when that changes.
void describe(wxWindow& window, Role role, const wxString& text);

/// Names a native control that has no label of its own, such as a list.
void name_control(wxWindow& control, const wxString& name);

} // namespace kit
