#include "ui/words.hpp"

#include "kit/ui/translation.hpp"

namespace pacman {

using kit::tr;

wxString upgrade_name(Upgrade upgrade) {
    using kit::translatable;
    constexpr std::array names{translatable("Speed"),  translatable("Freeze"), translatable("Shield"),
                               translatable("Magnet"), translatable("Double"), translatable("Extra life")};
    return tr(names[slot(upgrade)]);
}

wxString upgrade_effect(Upgrade upgrade) {
    using kit::translatable;
    constexpr std::array effects{
        translatable("You swim 50 % faster for {0} s."),     translatable("Ghosts stop for {0} s, but still bite."),
        translatable("Sends one ghost home, within {0} s."), translatable("Pulls in nearby pearls for {0} s."),
        translatable("All points count twice for {0} s."),   translatable("Rare. You also get one at 10 000.")};
    return tr(effects[slot(upgrade)], seconds_left(upgrade_kinds[slot(upgrade)].ticks));
}

int seconds_left(int ticks) {
    return (ticks + ticks_a_second - 1) / ticks_a_second;
}

wxString time_text(int ticks) {
    return kit::clock_text(std::chrono::seconds(ticks / ticks_a_second));
}

wxString options_text(Options options) {
    return tr(boards[options.board].name) + ", " + tr(difficulties[options.difficulty].name);
}

wxString result_text(const State& state) {
    // TRANSLATORS: a score is always a multiple of ten.
    return tr("{0} points, level {1} ({2})", state.score, state.level, options_text(state.options));
}

wxString status_text(const State& state) {
    wxString text = tr("Score {0}, time {1}, level {2}, lives {3}.", state.score, time_text(state.play_ticks),
                       state.level, state.lives);
    for (const UpgradeKind& kind : upgrade_kinds) {
        if (state.has(kind.upgrade))
            text << ' ' << upgrade_name(kind.upgrade) << ' '
                 << tr("{0} s", seconds_left(state.upgrade_ticks[slot(kind.upgrade)])) << '.';
    }
    return text;
}

} // namespace pacman
