#include "ui/scorekeeper.hpp"

#include "ui/scores_dialog.hpp"
#include "ui/words.hpp"

#include "kit/ui/dialogs.hpp"
#include "kit/ui/game.hpp"
#include "kit/ui/name_dialog.hpp"
#include "kit/ui/translation.hpp"

namespace unitris {
namespace {

constexpr int places_with_a_name = 10;
constexpr int places_shown = 100;

} // namespace

Mode Scorekeeper::last_mode() const {
    return settings_.text("mode") == "arcade" ? Mode::arcade : Mode::classic;
}

std::optional<Result> Scorekeeper::best(Mode mode) {
    const std::vector<Entry> entries = results_.best(mode, 1);
    return entries.empty() ? std::nullopt : std::optional(entries.front().result);
}

std::vector<Entry> Scorekeeper::table(Mode mode) {
    return results_.best(mode, places_shown);
}

std::optional<Saved> Scorekeeper::record(Mode mode, const Result& result) {
    const bool arcade = mode == Mode::arcade;
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    std::optional<Saved> saved;
    if (!arcade || result.score > 0)
        saved = results_.add(mode, {result, arcade ? last_name() : "", now});
    settings_.set("mode", arcade ? "arcade" : "classic");
    kit::report_result(result_text(mode, result));
    return saved;
}

void Scorekeeper::ask_name(wxWindow& parent, const kit::Look& look, const Result& result, const Saved& saved) {
    if (saved.rank > places_with_a_name)
        return;
    const std::string name = kit::to_utf8(kit::ask_name(&parent, look, kit::tr("Place {0} in the table", saved.rank),
                                                        result_text(Mode::arcade, result), kit::to_wx(last_name())));
    if (name == last_name())
        return;
    results_.rename(saved.id, name);
    settings_.set("name", name);
}

void Scorekeeper::show_table(wxWindow& parent, Mode mode, const std::optional<Saved>& latest) {
    show_scores(parent, mode, table(mode), latest ? static_cast<std::size_t>(latest->rank) : 1);
}

void Scorekeeper::tell_troubles(wxWindow& parent, const kit::Look& look) {
    kit::tell(&parent, look, kit::take_troubles(results_, settings_));
}

std::string Scorekeeper::last_name() const {
    return settings_.text("name", kit::to_utf8(kit::tr("Player")));
}

} // namespace unitris
