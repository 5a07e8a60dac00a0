#pragma once

#include "rules/lifelines.hpp"
#include "rules/result.hpp"

#include "kit/ui/translation.hpp"

namespace millionaire {

using kit::tr;

/// With the language's separator between thousands.
wxString number_text(std::int64_t number);
/// An empty `currency` is the language's own.
wxString money_text(Money money, const std::string& currency);
wxString points_text(int points);
wxString ending_text(const Result& result);
wxString result_text(const Result& result);
wxString letter_text(std::size_t answer);

/// "C: Paris", or the items of an ordering task in their right order.
wxString solution_text(const Question& question);

wxString friend_says(const Advice& advice, const Question& question);

} // namespace millionaire
