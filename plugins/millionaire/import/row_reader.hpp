#pragma once

#include "import/layout.hpp"
#include "import/level.hpp"
#include "import/progress.hpp"
#include "rules/question.hpp"

namespace millionaire::importer {

/// Turns a sheet's rows into questions.
class RowReader {
public:
    /// Looks through all the rows, to learn how their keys and levels are written.
    RowReader(const Sheet& sheet, const Layout& layout, Progress& progress);

    /// A playable question, or why the row is none.
    using Outcome = std::variant<LevelledQuestion, Message, Unsettled>;
    Outcome read(const Row& row) const;

    std::string_view question_in(const Row& row) const { return cell(row, Role::question); }

private:
    /// The first that isn't empty.
    std::string_view cell(const Row& row, Role role) const;
    const std::vector<std::size_t>& columns(Role role) const { return columns_[static_cast<std::size_t>(role)]; }
    /// Only an export has that column. Its texts are as they were played, with no marks to take off.
    bool is_export() const { return !columns(Role::keep_order).empty(); }
    std::string text_of(std::string_view cell) const;

    bool is_shifted(const Row& row) const;
    bool ends_in_key(const Row& row) const;
    Choices choices_in(const Row& row) const;
    KeyReader::Verdict right_place(const Row& row, const Choices& choices) const;

    Outcome read_ordering(const Row& row, Question question) const;
    Outcome read_right_and_wrong(const Row& row, Question question) const;
    Outcome read_keyed(const Row& row, Question question) const;
    Outcome checked(const Row& row, Question question) const;

    const Layout& layout_;
    bool is_delimited_;
    /// Its one column of them has a name in the plural.
    bool lists_wrong_answers_ = false;
    std::array<std::vector<std::size_t>, static_cast<std::size_t>(Role::time_limit) + 1> columns_;
    KeyReader keys_;
    LevelScale levels_;
};

} // namespace millionaire::importer
