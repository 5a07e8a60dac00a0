#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace millionaire::importer {

/// Finds the answers that share a line with one another or with their question: "a) Mars  b) Venus".
class AnswerRows {
public:
    /// Where the next answer starts in `line`, or its size if none does. To be called for each piece of a text in turn.
    std::size_t end_of_first_piece(std::string_view line, std::string_view below);

private:
    /// The latest answer A shared its line with B.
    bool in_rows_ = false;
};

/// Makes four answers of "a) Mars  c) Saturn" above "b) Venus  d) Neptune", which were read as two.
void split_columns(std::vector<std::string>& answers);

} // namespace millionaire::importer
