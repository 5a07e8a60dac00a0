#include "kit/ui/widgets.hpp"

#include "kit/ui/keys.hpp"

#include <wx/arrstr.h>
#include <wx/icon.h>

namespace kit {
namespace {

/// How much of `text` goes on one line: up to a space where there is one.
std::size_t fitting_length(const wxWindow& window, const wxString& text, int width) {
    if (window.GetTextExtent(text).x <= width)
        return text.length();
    std::size_t fits = 1;
    for (std::size_t too_long = text.length(); too_long - fits > 1;) {
        const std::size_t middle = (fits + too_long) / 2;
        (window.GetTextExtent(text.Left(middle)).x <= width ? fits : too_long) = middle;
    }
    const std::size_t space = text.rfind(' ', fits);
    return space == wxString::npos || space == 0 ? fits : space;
}

} // namespace

wxStaticText* label(wxWindow* parent, const wxString& text, const wxColour& colour, double size, bool bold,
                    long style) {
    auto* made = new wxStaticText(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, style);
    if (size != 1 || bold) {
        const wxFont font = parent->GetFont().Scaled(static_cast<float>(size));
        made->SetFont(bold ? font.Bold() : font);
    }
    if (colour.IsOk())
        made->SetForegroundColour(colour);
    made->SetLabelText(text);
    return made;
}

void set_wrapped(wxStaticText& label, const wxString& text, int width) {
    wxArrayString lines;
    for (wxString rest : wxSplit(text, '\n', '\0')) {
        do {
            const std::size_t length = fitting_length(label, rest, width);
            lines.push_back(rest.Left(length));
            rest = rest.Mid(length).Trim(false);
        } while (!rest.empty());
    }
    label.SetLabelText(wxJoin(lines, '\n', '\0'));
}

void set_icon(wxTopLevelWindow& window, const wxBitmapBundle& picture) {
    wxIconBundle icons;
    for (const int side : {16, 32, 64})
        icons.AddIcon(picture.GetIcon({side, side}));
    window.SetIcons(icons);
}

void on_key(wxTopLevelWindow& window, int key, std::function<void()> action) {
    window.Bind(wxEVT_CHAR_HOOK, [key, action = std::move(action)](wxKeyEvent& event) {
        if (event.HasModifiers() || key_of(event) != key)
            event.Skip();
        else if (!is_repeat(event))
            action();
    });
}

void allow_full_screen(wxTopLevelWindow& window) {
    window.Bind(wxEVT_CHAR_HOOK, [&window](wxKeyEvent& event) {
        if (key_of(event) != WXK_F11 && !(key_of(event) == WXK_RETURN && event.AltDown()))
            event.Skip();
        else if (!is_repeat(event))
            window.ShowFullScreen(!window.IsFullScreen());
    });
}

} // namespace kit
