#include "import/formats/item.hpp"

#include "import/marks.hpp"

namespace millionaire::importer {

void Item::mark_right(std::size_t place) {
    key += (key.empty() ? "" : ", ") + label_of(place);
}

void Item::set_key(std::string_view typed) {
    const std::size_t numeral = labels == Labels::numerals ? whole_number(typed).value_or(0) : 0;
    if (const std::optional<std::size_t> letter = labels == Labels::letters ? place_of_letter(typed) : std::nullopt)
        mark_right(*letter);
    else if (numeral >= 1 && numeral <= answers.size())
        mark_right(numeral - 1);
    else
        key = typed;
}

void Item::use_marks() {
    if (!key.empty())
        return;
    for (std::size_t place = 0; place < answers.size(); ++place) {
        if (std::ranges::count(marked, place) > 0) {
            mark_right(place);
        } else if (const std::optional<std::string_view> unmarked = without_right_mark(answers[place])) {
            answers[place] = std::string(*unmarked);
            mark_right(place);
        }
    }
}

void Item::add_to(Sheet& sheet) const {
    // One more than can be played, so that a question with too many is seen to have them.
    constexpr std::size_t answer_columns = most_answers + 1;
    if (sheet.titles.empty())
        sheet.titles = {"Question", "A", "B", "C", "D", "E", "Correct", "Type", "Level", "Category", "Explanation"};
    sheet.add_cell(question);
    for (std::size_t place = 0; place < std::min(answers.size(), answer_columns); ++place)
        sheet.add_cell(answers[place]);
    std::size_t column = 1 + answer_columns;
    for (const std::string* cell : {&key, &type, &level, &category, &explanation})
        sheet.add_cell_at(column++, *cell);
    sheet.end_row(line);
}

} // namespace millionaire::importer
