#include "ui/keys.hpp"

#include "ui/words.hpp"

#include <wx/defs.h>

namespace millionaire {

Action action_of(int key) {
    for (const int first : {int{'A'}, int{'1'}}) {
        if (key >= first && key < first + static_cast<int>(most_answers))
            return pick_action(static_cast<std::size_t>(key - first));
    }
    switch (key) {
    case 'F':
        return Action::fifty_fifty;
    case 'P':
        return Action::phone;
    case 'V':
        return Action::audience;
    case 'W':
        return Action::walk_away;
    case WXK_RETURN:
        return Action::confirm;
    case WXK_ESCAPE:
    case WXK_BACK:
        return Action::back;
    default:
        return Action::skip;
    }
}

bool is_pause_key(int key) {
    return key == 'S' || key == WXK_PAUSE;
}

std::optional<std::size_t> answer_beside(std::size_t answer, int key) {
    // The answers lie two by two.
    if (key == WXK_LEFT || key == WXK_RIGHT)
        return answer ^ 1U;
    if (key == WXK_UP || key == WXK_DOWN)
        return answer ^ 2U;
    return std::nullopt;
}

wxString lifeline_caption(Lifeline lifeline) {
    if (lifeline == Lifeline::fifty_fifty)
        return tr("50:50 (F)");
    return lifeline == Lifeline::phone ? tr("Phone (P)") : tr("Audience (V)");
}

} // namespace millionaire
