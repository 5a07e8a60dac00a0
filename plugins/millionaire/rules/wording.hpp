#pragma once

#include <string>
#include <string_view>

namespace millionaire {

/// In small letters and without Polish accents, to compare texts however they were typed.
std::string plain_letters(std::string_view text);

/// Whether an answer makes sense only in its place among the others: "all of the above", "A i B".
bool speaks_of_other_answers(std::string_view answer);

} // namespace millionaire
