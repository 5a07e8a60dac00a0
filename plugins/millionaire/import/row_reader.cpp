#include "import/row_reader.hpp"

#include "import/export.hpp"
#include "import/limits.hpp"
#include "import/marks.hpp"
#include "rules/wording.hpp"

#include <numeric>

namespace millionaire::importer {
namespace {

bool is_ordering_type(std::string_view type) {
    return is_one_of(type, {"ordering", "order", "reorder", "kolejnosc", "ukladanie"});
}

bool is_unplayable_type(std::string_view type) {
    return is_one_of(type, {"essay", "openended", "shortanswer", "fillintheblank", "numerical", "matching", "poll",
                            "esej", "otwarte", "ankieta"});
}

Message has_no_right_answer() {
    return message("No answer is marked as right.");
}

KeyReader::Verdict marked_place(const Choices& choices) {
    KeyReader::Verdict verdict = has_no_right_answer();
    for (std::size_t place = 0; place < answer_places; ++place) {
        if (!without_right_mark(choices.at[place]))
            continue;
        if (std::holds_alternative<std::size_t>(verdict))
            return message("It has several right answers.");
        verdict = place;
    }
    return verdict;
}

/// Answers such as "all of the above" are never shuffled, so they need an order that doesn't give the right one away.
void arrange_for_play(Question& question) {
    std::vector<std::string>& answers = question.answers;
    if (std::ranges::none_of(answers, speaks_of_other_answers))
        return;
    const std::string right = answers.front();
    std::rotate(answers.begin(), answers.begin() + 1, answers.end());
    const auto plain =
        std::stable_partition(answers.begin(), answers.end(), std::not_fn(speaks_of_other_answers)) - answers.begin();
    if (!speaks_of_other_answers(right))
        std::rotate(answers.begin(), answers.begin() + std::ssize(question.text) % plain, answers.begin() + plain);
    question.solution = {static_cast<std::size_t>(std::ranges::find(answers, right) - answers.begin())};
}

} // namespace

RowReader::RowReader(const Sheet& sheet, const Layout& layout, Progress& progress)
    : layout_(layout), is_delimited_(sheet.is_delimited), keys_(layout.style, layout.hints) {
    for (std::size_t role = 0; role < columns_.size(); ++role)
        columns_[role] = layout.columns_of(static_cast<Role>(role));
    if (columns(Role::wrong).size() == 1 && sheet.titles.empty() && columns(Role::wrong)[0] < layout.titles.size()) {
        const std::string title = squeezed(layout.titles[columns(Role::wrong)[0]]);
        lists_wrong_answers_ = title.ends_with('s') || contains(title, "odpowiedzi");
    }
    std::set<std::size_t> levels;
    for (std::size_t index = layout.first_row; index < sheet.size(); ++index) {
        progress.report(Progress::Step::understanding, 0, sheet.size());
        const Row row = sheet[index];
        if (is_shifted(row))
            continue;
        if (const std::optional<std::size_t> level = read_level(cell(row, Role::level)))
            levels.insert(*level);
        if (const std::string_view key = cell(row, Role::right); !key.empty() && !columns(Role::answer).empty())
            keys_.learn(without_bold(key), choices_in(row));
    }
    levels_ = LevelScale(levels);
}

RowReader::Outcome RowReader::read(const Row& row) const {
    if (is_shifted(row)) {
        return message("It has {0} cells where {1} were expected. Put quotation marks around any text that holds the "
                       "separator.",
                       std::to_string(row.size()), std::to_string(layout_.width));
    }
    const std::string_view written_type = cell(row, Role::type);
    const std::string type = written_type.empty() ? "" : squeezed(written_type);
    if (is_unplayable_type(type))
        return message("Its type is \"{0}\", which has no one right answer to choose.", excerpt(written_type));

    Question question;
    question.text = text_of(question_in(row));
    if (question.text.empty())
        return message("It has no question.");
    if (is_ordering_type(type))
        return read_ordering(row, std::move(question));
    if (!columns(Role::wrong).empty())
        return read_right_and_wrong(row, std::move(question));
    return read_keyed(row, std::move(question));
}

std::string_view RowReader::cell(const Row& row, Role role) const {
    for (const std::size_t column : columns(role)) {
        if (!row[column].empty())
            return row[column];
    }
    return {};
}

/// In any other file than an export, '+' is just that.
std::string RowReader::text_of(std::string_view cell) const {
    return std::string(is_export() ? without_formula_guard(cell) : without_bold(cell));
}

bool RowReader::is_shifted(const Row& row) const {
    if (!is_delimited_ || row.size() <= layout_.width || layout_.width == 0)
        return false;
    // Empty cells at the end are harmless if a shift would have spoilt the key.
    const bool key_is_last = !columns(Role::answer).empty() && !columns(Role::right).empty() &&
                             columns(Role::right).front() > columns(Role::answer).back();
    return row.filled(layout_.width) > 0 || !key_is_last;
}

/// With no header, a true/false row may simply be shorter than the rest.
bool RowReader::ends_in_key(const Row& row) const {
    return layout_.titles.empty() && !columns(Role::right).empty() && row.size() <= columns(Role::right).front() &&
           row.filled() > 3 && place_of_letter(row[row.size() - 1]) && !place_of_letter(row[row.size() - 2]);
}

Choices RowReader::choices_in(const Row& row) const {
    Choices choices = layout_.choices_in(row);
    if (ends_in_key(row) && layout_.columns[row.size() - 1].role == Role::answer)
        choices.at[layout_.columns[row.size() - 1].place] = {};
    if (is_export() && !layout_.marks_right)
        return choices;
    for (std::string_view& answer : std::span(choices.at).first(choices.size()))
        answer = (layout_.marks_right ? without_right_mark(answer) : without_sure_mark(answer)).value_or(answer);
    remove_labels(choices);
    remove_list_punctuation(choices);
    return choices;
}

KeyReader::Verdict RowReader::right_place(const Row& row, const Choices& choices) const {
    if (layout_.style == KeyStyle::first_answer)
        return choices.has(0) ? KeyReader::Verdict(std::size_t{0}) : has_no_right_answer();
    if (ends_in_key(row))
        return keys_.resolve(row[row.size() - 1], choices);

    std::optional<KeyReader::Verdict> verdict;
    for (const std::size_t column : columns(Role::right)) {
        if (row[column].empty())
            continue;
        KeyReader::Verdict next = keys_.resolve(without_bold(row[column]), choices);
        const std::size_t* earlier = verdict ? std::get_if<std::size_t>(&*verdict) : nullptr;
        const std::size_t* place = std::get_if<std::size_t>(&next);
        if (earlier != nullptr && place != nullptr && *earlier != *place)
            return message("It has several right answers.");
        if (!verdict || (earlier != nullptr && place == nullptr))
            verdict = std::move(next);
    }
    if (verdict)
        return std::move(*verdict);
    if (layout_.marks_right)
        return marked_place(layout_.choices_in(row));
    if (columns(Role::right).empty())
        return Unsettled{message("No column says which answer is right.")};
    return has_no_right_answer();
}

RowReader::Outcome RowReader::read_keyed(const Row& row, Question question) const {
    const Choices choices = choices_in(row);
    const std::string_view key = cell(row, Role::right);
    if (const std::optional<bool> truth = choices.size() == 0 ? truth_of(key) : std::nullopt) {
        const bool in_polish = layout_.is_polish || !is_one_of(squeezed(key), {"true", "false", "yes", "no"});
        question.answers = {truth_text(true, in_polish), truth_text(false, in_polish)};
        question.solution = {*truth ? 0U : 1U};
        return checked(row, std::move(question));
    }

    KeyReader::Verdict verdict = right_place(row, choices);
    const std::size_t* right = std::get_if<std::size_t>(&verdict);
    question.answers.reserve(most_answers);
    for (std::size_t place = 0; place < answer_places; ++place) {
        if (right != nullptr && *right == place)
            question.solution = {question.answers.size()};
        if (choices.has(place))
            question.answers.push_back(text_of(choices.at[place]));
    }
    if (right != nullptr || question.answers.size() < 2 || question.answers.size() > most_answers)
        return checked(row, std::move(question));
    if (auto* unsettled = std::get_if<Unsettled>(&verdict))
        return std::move(*unsettled);
    return std::get<Message>(std::move(verdict));
}

RowReader::Outcome RowReader::read_right_and_wrong(const Row& row, Question question) const {
    if (lists_wrong_answers_ && cell(row, Role::wrong).find_first_of(",;|\n") != std::string_view::npos)
        return message("Its wrong answers seem to share one cell. Give each its own column.");
    question.answers.reserve(most_answers);
    for (const Role role : {Role::right, Role::wrong, Role::answer}) {
        for (const std::size_t column : columns(role)) {
            if (!row[column].empty())
                question.answers.push_back(text_of(row[column]));
        }
        if (role == Role::right && question.answers.size() != 1)
            return question.answers.empty() ? has_no_right_answer() : message("It has several right answers.");
    }
    question.solution = {0};
    arrange_for_play(question);
    return checked(row, std::move(question));
}

/// The key is the right order, such as "BDAC". With none, the items stand in it.
RowReader::Outcome RowReader::read_ordering(const Row& row, Question question) const {
    for (const std::string_view item : choices_in(row).at) {
        if (!item.empty())
            question.answers.push_back(text_of(item));
    }
    const Picks listed = all_answers(question);
    const std::string_view key = cell(row, Role::right);
    for (const char label : squeezed(key))
        question.solution.push_back(static_cast<std::size_t>(label - (is_digit(label) ? '1' : 'a')));
    if (key.empty())
        question.solution = listed;
    if (!std::ranges::is_permutation(question.solution, listed))
        return message("The right order is given as \"{0}\", which doesn't name each item once.", excerpt(key));
    return checked(row, std::move(question));
}

RowReader::Outcome RowReader::checked(const Row& row, Question question) const {
    const std::vector<std::string>& answers = question.answers;
    if (answers.size() < 2)
        return message("It has fewer than two answers to choose from.");
    if (answers.size() > most_answers)
        return message("It has more than four answers.");
    if (std::ranges::count(answers, answers[question.solution.front()]) > 1 && !question.is_ordering())
        return message("The right answer is there twice.");

    question.subject = text_of(cell(row, Role::category));
    question.explanation = text_of(cell(row, Role::explanation));
    const std::string_view keeps_order = cell(row, Role::keep_order);
    question.keeps_order = !keeps_order.empty() && truth_of(keeps_order).value_or(keeps_order != "0");
    const std::size_t longest = std::max({question.text.size(), question.subject.size(), question.explanation.size(),
                                          std::ranges::max_element(answers, {}, &std::string::size)->size()});
    if (longest > limits::text_bytes)
        return message("One of its texts is longer than {0} bytes.", std::to_string(limits::text_bytes));
    const int level = question.is_ordering() ? ordering_level : levels_.level_of(read_level(cell(row, Role::level)));
    return LevelledQuestion{level, std::move(question)};
}

} // namespace millionaire::importer
