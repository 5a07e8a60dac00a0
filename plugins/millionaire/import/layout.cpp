#include "import/layout.hpp"

#include "import/marks.hpp"
#include "import/sample.hpp"

#include <set>

namespace millionaire::importer {
namespace {

/// Titles and instructions may stand above it.
constexpr std::size_t rows_searched_for_header = 50;

using Titles = std::vector<std::string>;
using Headings = std::vector<Heading>;

Headings headings_of(const Titles& titles) {
    Headings headings;
    for (const std::string& title : titles)
        headings.push_back(read_heading(title));
    return headings;
}

/// How many columns it names, or 0 if it is no header: a row of data can hold "A" or "right" too.
std::size_t strength_of(const Headings& headings) {
    const auto count = [&](Role role) { return std::ranges::count(headings, role, &Heading::role); };
    const bool names_question = std::ranges::any_of(headings, [](const Heading& heading) {
        return heading.role == Role::question && heading.label == Heading::Label::none;
    });
    const auto answers = count(Role::answer) + count(Role::wrong);
    if (names_question ? answers + count(Role::right) == 0 : answers < 3 || count(Role::right) == 0)
        return 0;
    return headings.size() - static_cast<std::size_t>(count(Role::unused));
}

/// An empty cell takes the title above it, as in a header of two rows, or that of a merged "Answers" to its left.
Titles titles_in(const Sheet& sheet, std::size_t index) {
    const Row row = sheet[index];
    const Row above = index > 0 && sheet[index - 1].filled() > 1 ? sheet[index - 1] : row;
    const bool completes_above = read_heading(row[0]).role != Role::unused || row[0].empty();
    Titles titles;
    for (std::size_t column = 0; column < std::max(row.size(), above.size()); ++column) {
        titles.emplace_back(row[column].empty() && completes_above ? above[column] : row[column]);
        const std::string left = column > 0 ? squeezed(titles[column - 1]) : "";
        if (titles.back().empty() && (left.ends_with("answers") || left.ends_with("odpowiedzi") || left == "options"))
            titles.back() = read_heading(left).role == Role::right ? "" : titles[column - 1];
    }
    return titles;
}

void find_header(const Sheet& sheet, Layout& layout) {
    std::size_t best = 0;
    for (std::size_t index = 0; index < std::min(sheet.size(), rows_searched_for_header); ++index) {
        Titles titles = titles_in(sheet, index);
        const std::size_t strength = strength_of(headings_of(titles));
        // Below a header, only a row that has nothing but names is its second row.
        const Row row = sheet[index];
        std::size_t names = 0;
        for (std::size_t column = 0; column < row.size(); ++column)
            names += read_heading(row[column]).role == Role::unused ? 0U : 1U;
        const bool is_second_row = index == layout.first_row && names == row.filled() && names > 1;
        if (best == 0 ? strength > 0 : is_second_row && strength >= best) {
            best = strength;
            layout.titles = std::move(titles);
            layout.first_row = index + 1;
        } else if (best > 0) {
            return;
        }
    }
}

/// Beside "A" to "D", "Options" or "Wrong", a column called just "Answer" holds the right one.
void find_plain_answer(const Titles& titles, Headings& headings) {
    const auto count = [&](Role role) { return std::ranges::count(headings, role, &Heading::role); };
    for (std::size_t column = 0; column < headings.size(); ++column) {
        Heading& heading = headings[column];
        const bool is_plain = heading.label == Heading::Label::none &&
                              std::ranges::count(titles, titles[column]) == 1 &&
                              titles[column].find_first_of("([-") == std::string::npos;
        if (heading.role == Role::answer && (is_plain || (count(Role::answer) == 1 && count(Role::right) == 0)))
            heading.role = Role::right;
    }
}

/// Whatever they are called, two or more columns between the question and the key are its answers.
void find_unnamed_answers(Headings& headings) {
    const auto question = std::ranges::find(headings, Role::question, &Heading::role);
    const auto right = std::ranges::find(question, headings.end(), Role::right, &Heading::role);
    const auto holds_answers = [](const Heading& heading) {
        return heading.role == Role::answer || heading.role == Role::wrong;
    };
    const auto is_unused = [](const Heading& heading) { return heading.role == Role::unused; };
    if (right == headings.end() || right - question < 3 || std::ranges::any_of(headings, holds_answers) ||
        !std::all_of(question + 1, right, is_unused))
        return;
    std::fill(question + 1, right, Heading{Role::answer});
}

void place_answers(const Headings& headings, Layout& layout) {
    const std::vector<std::size_t> answers = layout.columns_of(Role::answer);
    const auto all_have = [&](Heading::Label label) {
        return std::ranges::all_of(answers, [&](std::size_t column) { return headings[column].label == label; });
    };
    if (!answers.empty() && all_have(Heading::Label::numeral)) {
        const bool has_zero = std::ranges::any_of(answers, [&](std::size_t at) { return headings[at].index == 0; });
        layout.hints.first_number = has_zero ? 0 : 1;
        layout.hints.is_tools_template = !has_zero && !layout.columns_of(Role::time_limit).empty();
    }
    std::set<std::size_t> labels;
    for (const std::size_t column : answers)
        labels.insert(headings[column].index);
    const bool by_label =
        (layout.hints.first_number || all_have(Heading::Label::letter)) && labels.size() == answers.size();
    for (std::size_t nth = 0; nth < answers.size(); ++nth) {
        const std::size_t place = by_label ? headings[answers[nth]].index - layout.hints.first_number.value_or(0) : nth;
        layout.columns[answers[nth]].place = std::min(place, answer_places - 1);
    }
}

/// In "Question, Correct answer, Answer 2, Answer 3, Answer 4", the others are the wrong ones.
bool answers_are_wrong_ones(const Layout& layout, const Titles& titles, const Sample& sample) {
    const std::vector<std::size_t> answers = layout.columns_of(Role::answer);
    const std::vector<std::size_t> right = layout.columns_of(Role::right);
    if (right.size() != 1 || answers.empty() || read_heading(titles[right[0]]).role != Role::right)
        return false;
    const auto is_key = [&](const Row& row) {
        const Key key = read_key(row[right[0]], layout.choices_in(row));
        return key.letter || key.number || key.text || key.names_several;
    };
    const bool starts_late = layout.columns[answers[0]].place > 0;
    return !layout.columns_of(Role::wrong).empty() ||
           (answers.size() <= 3 && right[0] < answers[0] && (starts_late || sample.share(is_key) == 0));
}

void read_header(const Sample& sample, Layout& layout) {
    Headings headings = headings_of(layout.titles);
    find_plain_answer(layout.titles, headings);
    find_unnamed_answers(headings);
    for (const Heading& heading : headings) {
        layout.columns.push_back({heading.role});
        layout.is_polish |= heading.is_polish && heading.role != Role::unused;
        layout.hints.says_letter |= heading.role == Role::right && heading.says_letter;
        layout.hints.says_number |= heading.role == Role::right && heading.says_number;
    }
    place_answers(headings, layout);
    if (answers_are_wrong_ones(layout, layout.titles, sample)) {
        for (const std::size_t column : layout.columns_of(Role::answer))
            layout.columns[column] = {Role::wrong};
    }

    const std::vector<std::size_t> named = layout.columns_of(Role::question);
    for (const std::size_t column : named)
        layout.columns[column].role = Role::unused;
    if (const auto question = sample.likeliest_question(named.empty() ? layout.columns_of(Role::unused) : named))
        layout.columns[*question].role = Role::question;
}

/// By most rows, since one answer may just start with a star.
bool marks_right_answers(const Sample& sample, const Layout& layout) {
    const std::vector<std::size_t> keys = layout.columns_of(Role::right);
    const auto is_marked = [](std::string_view answer) { return without_right_mark(answer).has_value(); };
    return sample.share([&](const Row& row) {
        return std::ranges::all_of(keys, [&](std::size_t column) { return row[column].empty(); }) &&
               std::ranges::count_if(layout.choices_in(row).at, is_marked) == 1;
    }) > 0.5;
}

} // namespace

std::vector<std::size_t> Layout::columns_of(Role role) const {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].role == role)
            found.push_back(column);
    }
    return found;
}

Choices Layout::choices_in(const Row& row) const {
    Choices choices;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].role == Role::answer && !row[column].empty())
            choices.at[columns[column].place] = row[column];
    }
    return choices;
}

Layout find_layout(const Sheet& sheet) {
    Layout layout;
    layout.titles = sheet.titles;
    if (layout.titles.empty())
        find_header(sheet, layout);
    const Sample sample(sheet, layout.first_row);
    const std::size_t usual = sample.usual_width();
    if (layout.titles.empty()) {
        layout.columns = columns_by_content(sample);
        layout.width = usual;
    } else {
        read_header(sample, layout);
        // Every row may have a column that the header doesn't name.
        const auto is_usual = [&](const Row& row) { return row.size() == usual; };
        layout.width = std::max(layout.titles.size(), sample.size() > 1 && sample.share(is_usual) > 0.9 ? usual : 0);
        layout.columns.resize(std::max(layout.width, sample.greatest_width()));
    }
    layout.marks_right = marks_right_answers(sample, layout);
    return layout;
}

} // namespace millionaire::importer
