#include "import/formats/item.hpp"

#include "import/key.hpp"
#include "rules/question.hpp"

namespace millionaire::importer {

void Item::mark_right(std::size_t place) {
    key += (key.empty() ? "" : ", ") + label_of(place);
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
