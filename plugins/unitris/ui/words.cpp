#include "ui/words.hpp"

#include "kit/ui/translation.hpp"

namespace unitris {
namespace {

using kit::tr;

/// What the mode is played for.
wxString merit_text(Mode mode, const Result& result) {
    return mode == Mode::classic ? time_text(result.lasted) : number_text(result.score);
}

std::vector<Card::Line> control_lines(Mode mode) {
    std::vector<Card::Line> lines{{tr("Move the block"), {{tr("Left"), 0.75}, {tr("Right"), 0.25}}},
                                  {tr("Drag the block"), {{tr("Mouse")}}}};
    if (mode == Mode::arcade) {
        lines.push_back({tr("Soft drop"), {{tr("Down"), 0.5}}});
        lines.push_back({tr("Hard drop"), {{tr("Up"), 0.0}, {tr("Space")}}});
    }
    lines.push_back({tr("Pause"), {{"P"}}});
    lines.push_back({tr("End the game"), {{"Esc"}}});
    if (mode == Mode::classic) {
        lines.push_back({tr("Normal: stacks up"), {}, {}, Block::normal});
        lines.push_back({tr("Special: can't be steered"), {}, {}, Block::special});
    }
    return lines;
}

Card::Choice scores_choice(Mode mode) {
    return {mode == Mode::classic ? tr("Best times (H)") : tr("High scores (H)"), Action::scores};
}

wxString rank_text(Mode mode, const std::optional<Saved>& saved) {
    if (!saved)
        return {};
    if (saved->rank > 1)
        return tr("Place {0} in the table", saved->rank);
    return mode == Mode::classic ? tr("New personal best!") : tr("New high score!");
}

} // namespace

wxString mode_name(Mode mode) {
    return mode == Mode::classic ? tr("Classic") : tr("Arcade");
}

wxString number_text(int number) {
    return kit::to_wx(std::to_string(number));
}

wxString time_text(Millis time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
    // Without the zero before the decimal mark.
    return kit::clock_text(seconds) + kit::decimal((time - seconds).count() / 10, 2).Mid(1);
}

wxString result_text(Mode mode, const Result& result) {
    if (mode == Mode::classic)
        return tr("Classic: lasted {0}", time_text(result.lasted));
    return tr("Arcade: {0}, level {1}", kit::tr_count("{0} point", "{0} points", result.score), result.level);
}

wxString sound_and_pad_hint() {
    return tr("M or pad Back: sound on or off\nPad: A start, drop  ·  Start pause  ·  B back  ·  Y table");
}

Card opening_card(Mode mode, const std::optional<Result>& best) {
    return {.heading = "Unitris",
            .chosen_mode = mode,
            .note = mode == Mode::classic
                        ? tr("Keep the top of the fourth column free as long as you can. Rows never clear, but a "
                             "special block wipes out its column.")
                        : tr("Line up three of a colour, in any direction, or fill a row. Chains multiply the points, "
                             "and the pace keeps rising."),
            .lines = control_lines(mode),
            .news = best ? tr("Best: {0}", merit_text(mode, *best)) : wxString(),
            .choices = {{tr("Enter or click to start"), Action::confirm},
                        scores_choice(mode),
                        {tr("Quit (Esc)"), Action::back}},
            .anywhere = Action::confirm};
}

Card pause_card(Mode mode, const Result& so_far) {
    return {.heading = tr("Paused"),
            .figure = merit_text(mode, so_far),
            .note = mode_name(mode),
            .lines = control_lines(mode),
            .choices = {{tr("Press a key to go on"), Action::confirm}, {tr("End the game (Esc)"), Action::back}},
            .anywhere = Action::confirm};
}

Card result_card(Mode mode, const Result& result, const std::vector<Entry>& best, const std::optional<Saved>& saved) {
    Card card{.heading = tr("Game over"),
              .figure = merit_text(mode, result),
              .note = mode == Mode::classic ? tr("Time survived") : tr("Score"),
              .news = rank_text(mode, saved),
              .choices = {
                  {tr("Play again (Enter)"), Action::confirm}, scores_choice(mode), {tr("Menu (Esc)"), Action::back}}};
    if (mode == Mode::arcade) {
        card.lines = {{tr("Time survived"), {}, time_text(result.lasted)},
                      {tr("Level"), {}, number_text(result.level)},
                      {tr("Longest chain"), {}, number_text(result.longest_chain)}};
    }
    card.lines.push_back({tr("Blocks placed"), {}, number_text(result.blocks)});
    for (std::size_t index = 0; index < best.size() && card.lines.size() < Card::most_lines; ++index)
        card.lines.push_back({tr("Rank {0}", index + 1), {}, merit_text(mode, best[index].result)});
    return card;
}

} // namespace unitris
