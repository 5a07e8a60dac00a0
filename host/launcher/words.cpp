#include "launcher/words.hpp"

#include <wx/datetime.h>

namespace host {

using kit::tr;

kit::Look launcher_look() {
    return kit::Look::of_desktop({0x5B, 0x3F, 0xE0});
}

wxString translated(const Message& message) {
    return kit::to_wx(kit::fill(kit::detail::translate(message.pattern.c_str()), message.values));
}

wxString path_text(const fs::path& path) {
    return kit::to_wx(printable(kit::to_utf8(path)));
}

wxString last_played_text(std::chrono::sys_seconds time) {
    if (time == std::chrono::sys_seconds())
        return tr("Never");
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    if (time < now - std::chrono::days(3) || time > now + std::chrono::days(1))
        return kit::date_text(time);
    const wxDateTime when(static_cast<time_t>(time.time_since_epoch().count()));
    if (when.IsSameDate(wxDateTime::Today()))
        return tr("Today, {0}", when.Format("%H:%M"));
    if (when.IsSameDate(wxDateTime::Today() - wxDateSpan::Day()))
        return tr("Yesterday, {0}", when.Format("%H:%M"));
    return kit::date_text(time);
}

wxString time_played_text(std::chrono::milliseconds time) {
    const std::chrono::hh_mm_ss parts(time);
    if (parts.hours().count() > 0)
        return tr("{0} h {1} min", parts.hours().count(), parts.minutes().count());
    if (parts.minutes().count() > 0)
        return tr("{0} min", parts.minutes().count());
    return tr("{0} s", parts.seconds().count());
}

wxString ending_text(const system::Ending& ending, Stage stage) {
    wxString when = stage == Stage::starting ? tr("while starting") : tr("during play");
    if (stage == Stage::quitting)
        when = tr("while quitting");
    switch (ending.kind) {
    case system::Ending::Kind::crashed:
        return tr("It crashed {0} ({1}).", when, ending.cause);
    case system::Ending::Kind::aborted:
        return tr("It aborted {0}, on finding an error of its own.", when);
    case system::Ending::Kind::killed:
        return tr("It was ended from outside {0}.", when);
    case system::Ending::Kind::exited:
        break;
    }
    return tr("It exited unexpectedly {0}, with status {1}.", when, ending.status);
}

wxString hang_text(Stage stage) {
    if (stage == Stage::starting)
        return tr("It is taking a long time to start.");
    return stage == Stage::playing ? tr("It has stopped answering. Ending it may lose the game in progress.")
                                   : tr("It is taking a long time to quit.");
}

} // namespace host
