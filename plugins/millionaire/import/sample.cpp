#include "import/sample.hpp"

#include "import/level.hpp"
#include "rules/question.hpp"

#include <map>

namespace millionaire::importer {
namespace {

constexpr double mostly = 0.6;

bool mostly_numbers(const Sample& sample, std::size_t column) {
    return sample.share([&](const Row& row) { return whole_number(row[column]).has_value(); }) > mostly;
}

Layout layout_with_key(std::size_t width, std::size_t question, std::optional<std::size_t> key) {
    Layout layout;
    layout.columns.resize(width);
    layout.columns[question].role = Role::question;
    std::size_t place = 0;
    for (std::size_t column = question + 1; column < width && place < most_answers; ++column) {
        if (column != key)
            layout.columns[column] = {Role::answer, place++};
        else if (place > 0)
            break;
    }
    if (key)
        layout.columns[*key].role = Role::right;
    return layout;
}

std::optional<std::size_t> find_key_column(const Sample& sample, std::size_t width, std::size_t question) {
    std::vector<std::size_t> by_number;
    std::optional<std::size_t> by_text;
    for (std::size_t column = 0; column < width; ++column) {
        const Layout layout = layout_with_key(width, question, column);
        const std::size_t answers = layout.columns_of(Role::answer).size();
        if (column == question || answers < 2)
            continue;
        const auto share_of = [&](auto reads) {
            return sample.share([&](const Row& row) {
                return !row[column].empty() && reads(read_key(row[column], layout.choices_in(row)));
            });
        };
        // Letters or numbers among answers of the same kind are only more answers.
        const bool follows_answers = column > question + 1;
        const bool among_letters =
            sample.share([&](const Row& row) { return place_of_letter(row[question + 2]).has_value(); }) > mostly;
        const bool could_be_answer = column > question && column <= question + most_answers;
        if (!(could_be_answer && among_letters) &&
            share_of([](const Key& key) { return key.letter || key.names_several; }) > mostly &&
            share_of([](const Key& key) { return key.letter.has_value(); }) > 0)
            return column;
        if (column > question && share_of([](const Key& key) { return key.text.has_value(); }) > mostly)
            by_text = column;
        if (follows_answers && !(could_be_answer && mostly_numbers(sample, column - 1)) &&
            share_of([](const Key& key) { return key.number || key.text || key.names_several; }) > mostly)
            by_number.push_back(column);
    }
    if (by_text)
        return by_text;
    return by_number.size() == 1 ? std::optional(by_number.front()) : std::nullopt;
}

Role role_of_extra(const Sample& sample, std::size_t column, bool follows_key) {
    constexpr double length_of_sentence = 25;
    const auto holds_level = [&](const Row& row) {
        const std::optional<std::size_t> level = read_level(row[column]);
        return level >= 1U && level <= std::size_t{top_level};
    };
    // Numbers before the key count the questions, or their seconds.
    if (sample.share(holds_level) > mostly && (follows_key || !mostly_numbers(sample, column)))
        return Role::level;
    if (!follows_key || mostly_numbers(sample, column) || sample.mean_length(column) == 0)
        return Role::unused;
    return sample.mean_length(column) > length_of_sentence ? Role::explanation : Role::category;
}

} // namespace

Sample::Sample(const Sheet& sheet, std::size_t first_row) {
    for (std::size_t index = first_row; index < std::min(sheet.size(), first_row + sampled_rows); ++index) {
        if (sheet[index].filled() >= 3)
            rows_.push_back(sheet[index]);
    }
}

std::size_t Sample::usual_width() const {
    std::map<std::size_t, std::size_t> rows_by_width{{0, 0}};
    for (const Row& row : rows_)
        ++rows_by_width[row.size()];
    return std::ranges::max_element(rows_by_width, {}, [](const auto& entry) { return entry.second; })->first;
}

std::size_t Sample::greatest_width() const {
    return rows_.empty() ? 0 : std::ranges::max(rows_, {}, &Row::size).size();
}

/// Of the cells that aren't empty.
double Sample::mean_length(std::size_t column) const {
    std::size_t length = 0;
    std::size_t cells = 0;
    for (const Row& row : rows_) {
        length += row[column].size();
        cells += row[column].empty() ? 0U : 1U;
    }
    return cells == 0 ? 0 : static_cast<double>(length) / static_cast<double>(cells);
}

std::optional<std::size_t> Sample::likeliest_question(const std::vector<std::size_t>& columns) const {
    if (columns.empty())
        return std::nullopt;
    return std::ranges::max(columns, {}, [&](std::size_t column) {
        const double asking =
            share([&](const Row& row) { return row[column].ends_with('?') || row[column].ends_with(':'); });
        const double filled = share([&](const Row& row) { return !row[column].empty(); });
        // An answer can be longer than its question, so the earlier column is favoured.
        return 1000 * asking + filled * mean_length(column) / (1 + 0.5 * static_cast<double>(column));
    });
}

std::vector<Column> columns_by_content(const Sample& sample) {
    const std::size_t width = sample.greatest_width();
    const std::size_t usual = sample.usual_width();
    // It leaves room for two answers and a key, unless it plainly asks.
    std::vector<std::size_t> candidates;
    for (std::size_t column = 0; column < usual; ++column) {
        if (column == 0 || column + 3 < usual ||
            sample.share([&](const Row& row) { return row[column].ends_with('?'); }) > mostly)
            candidates.push_back(column);
    }
    const std::optional<std::size_t> question = sample.likeliest_question(candidates);
    if (!question)
        return {};

    const std::optional<std::size_t> key = find_key_column(sample, width, *question);
    Layout layout = layout_with_key(width, *question, key);
    for (std::size_t column = 0; key && column < usual; ++column) {
        const Role role = role_of_extra(sample, column, column > *key);
        if (layout.columns[column].role == Role::unused && layout.columns_of(role).empty())
            layout.columns[column].role = role;
    }
    return layout.columns;
}

} // namespace millionaire::importer
