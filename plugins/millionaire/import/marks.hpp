// What people type around an answer that is no part of it.
#pragma once

#include "import/key.hpp"

namespace millionaire::importer {

/// "Mars" for "**Mars**".
std::string_view without_bold(std::string_view text);

/// Removes a tick from the start of `text`, if more follows.
bool take_tick(std::string_view& text);

/// An answer's text, if it has what can only mark it as right: a tick, bold, or "(correct)".
std::optional<std::string_view> without_sure_mark(std::string_view answer);

/// Also for what may be part of an answer, and so counts only where there is no key: a star, or "(right)".
std::optional<std::string_view> without_right_mark(std::string_view answer);

/// Takes "A) ", "B) " and so on off answers that all have their own, which shuffling would muddle.
void remove_labels(Choices& choices);

/// Takes the commas and the full stop off answers that were typed as one sentence: "Mars,", "Venus,", "Saturn.".
void remove_list_punctuation(Choices& choices);

} // namespace millionaire::importer
