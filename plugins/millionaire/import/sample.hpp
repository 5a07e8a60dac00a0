#pragma once

#include "import/layout.hpp"

namespace millionaire::importer {

/// The first of a sheet's rows that are full enough to be questions.
class Sample {
public:
    Sample(const Sheet& sheet, std::size_t first_row);

    /// From 0 to 1; 0 if there are no rows.
    template <class Test>
    double share(Test test) const {
        return rows_.empty()
                   ? 0
                   : static_cast<double>(std::ranges::count_if(rows_, test)) / static_cast<double>(rows_.size());
    }

    std::size_t size() const { return rows_.size(); }
    /// The commonest number of cells, and the greatest.
    std::size_t usual_width() const;
    std::size_t greatest_width() const;

    /// That of `columns` whose cells read most like questions.
    std::optional<std::size_t> likeliest_question(const std::vector<std::size_t>& columns) const;
    double mean_length(std::size_t column) const;

private:
    std::vector<Row> rows_;
};

/// For a sheet with no header: a question, then its answers, and a key wherever exactly one column reads as such.
std::vector<Column> columns_by_content(const Sample& sample);

} // namespace millionaire::importer
