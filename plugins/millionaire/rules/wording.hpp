#pragma once

#include <string_view>

namespace millionaire {

/// Whether an answer makes sense only in its place among the others: "all of the above", "A i B".
bool speaks_of_other_answers(std::string_view answer);

} // namespace millionaire
