#include "import/formats/key_list.hpp"
#include "import/formats/readers.hpp"
#include "import/formats/typed_lines.hpp"
#include "import/text.hpp"
#include "rules/question.hpp"

namespace millionaire::importer {
namespace {

/// A question, four answers and the key.
constexpr std::size_t lines_in_block = most_answers + 2;

bool is_detail(const TypedLine& line) {
    return line.role == Role::right || line.role == Role::explanation || line.role == Role::category ||
           line.role == Role::level || line.role == Role::wrong;
}

class BlockReader {
public:
    explicit BlockReader(std::string_view text) : lines_(text) {}

    bool at_end() { return lines_.peek().number == 0; }
    std::size_t bytes_left() const { return lines_.bytes_left(); }

    void take_into(KeyMatcher& matcher) {
        if (const std::size_t line = lines_.peek().number; lines_.peek().heads_key_list)
            matcher.match(take_key_list(lines_), line);
        else
            matcher.add(take_item());
    }

private:
    Item take_item() {
        item_ = {};
        item_.line = lines_.peek().number;
        take_question();
        if (const std::optional<bool> by_letter = labels_from(0))
            take_labelled_answers(*by_letter);
        else
            take_plain_answers();
        take_details();
        note_marks();
        return std::move(item_);
    }

    /// If labelled answers start that many lines ahead, whether by letters. "A. Smith" or "1. Who" alone start none.
    std::optional<bool> labels_from(std::size_t ahead) {
        for (const bool by_letter : {true, false}) {
            const bool second_follows = lines_.peek(ahead + 1).labels(1, by_letter) ||
                                        (by_letter && lines_.peek(ahead + 2).labels(1, by_letter));
            if (lines_.peek(ahead).labels(0, by_letter) && second_follows)
                return by_letter;
        }
        return std::nullopt;
    }

    void take_question() {
        const TypedLine first = lines_.take();
        // "3. planeta od Słońca" keeps its number in a file whose questions have none.
        counts_questions_ |= first.numeral == 1U || (first.numeral && contains(first.whole.substr(0, 5), ")"));
        const bool is_labelled = first.role == Role::question || (first.numeral && counts_questions_);
        item_.question = is_labelled ? first.rest : first.whole;
        item_.number = first.numeral ? first.numeral : first.question_number;
        last_number_ = item_.number.value_or(last_number_);
        if (item_.question.empty() && !at_end())
            item_.question = lines_.take().whole;

        // The question goes on if labelled answers follow its paragraph, unless that was a title above a numbered one.
        for (std::size_t ahead = 0; ahead < lines_in_block - 1; ++ahead) {
            if (labels_from(ahead)) {
                while (ahead-- > 0)
                    (item_.question += '\n') += lines_.take().whole;
                return;
            }
            const TypedLine& line = lines_.peek(ahead);
            if (line.number == 0 || line.follows_gap || is_detail(line))
                return;
            const bool counts_on = line.numeral == 1U || (!first.numeral && line.numeral == last_number_ + 1);
            if ((counts_on || line.role == Role::question) && labels_from(ahead + 1))
                return;
        }
    }

    void take_labelled_answers(bool by_letter) {
        item_.labels = by_letter ? Item::Labels::letters : Item::Labels::numerals;
        for (std::size_t next = 0; next < answer_places; next = item_.answers.size()) {
            const TypedLine line = lines_.peek();
            // "5." after four numbered answers may be the fifth question.
            if (line.labels(next, by_letter) && (by_letter || next < 2 || !labels_from(1))) {
                if (line.is_starred)
                    starred_.push_back(next);
                if (line.is_bold)
                    bold_.push_back(next);
                item_.answers.emplace_back(line.rest);
            } else if (by_letter && line.letter > next && !line.follows_gap) {
                item_.answers.emplace_back();
                continue;
            } else if (is_wrapped_answer(by_letter)) {
                (item_.answers.back() += ' ') += line.whole;
            } else {
                break;
            }
            lines_.take();
        }
        if (by_letter)
            split_columns(item_.answers);
        const TypedLine& line = lines_.peek();
        const bool is_bare_key = place_of_letter(line.whole) || whole_number(line.whole) || is_an_answer(line.whole);
        if (is_bare_key && !labels_from(1))
            item_.set_key(lines_.take().whole);
        else if (line.role == Role::right)
            item_.set_key(lines_.take().rest);
    }

    bool is_wrapped_answer(bool by_letter) {
        const TypedLine& line = lines_.peek();
        const TypedLine& next = lines_.peek(1);
        return !line.follows_gap && !is_detail(line) && !line.letter && !line.numeral && !next.follows_gap &&
               (next.labels(item_.answers.size(), by_letter) || next.role == Role::right);
    }

    bool is_an_answer(std::string_view text) const {
        return !text.empty() && std::ranges::find(item_.answers, text) != item_.answers.end();
    }

    void take_plain_answers() {
        std::vector<std::string>& answers = item_.answers;
        const auto goes_on = [&](std::size_t ahead) {
            const TypedLine& line = lines_.peek(ahead);
            return line.number != 0 && !line.follows_gap && !is_detail(line) && !labels_from(ahead + 1);
        };
        while (answers.size() < most_answers && goes_on(0)) {
            if (lines_.peek().is_bold)
                bold_.push_back(answers.size());
            answers.emplace_back(lines_.take().whole);
        }
        // The sixth line is the key, unless a key with a label follows more answers.
        const bool has_more = lines_.peek(1).role == Role::right || (goes_on(1) && lines_.peek(2).role == Role::right);
        while (has_more && goes_on(0))
            answers.emplace_back(lines_.take().whole);
        remove_from_all({"- ", "* ", "• "});
        remove_from_all({"[ ] ", "[x] ", "[X] "});

        if (goes_on(0))
            item_.key = lines_.take().whole;
        else if (answers.size() > 2 && lines_.peek().role != Role::right)
            take_last_as_key();
    }

    /// If each answer starts with one of these. A box that is crossed marks its answer.
    void remove_from_all(std::initializer_list<std::string_view> bullets) {
        const auto bullet_of = [&](const std::string& answer) {
            return std::ranges::find_if(bullets, [&](std::string_view bullet) { return answer.starts_with(bullet); });
        };
        std::vector<std::string>& answers = item_.answers;
        if (std::ranges::any_of(answers, [&](const std::string& answer) { return bullet_of(answer) == bullets.end(); }))
            return;
        for (std::size_t place = 0; place < answers.size(); ++place) {
            const std::string_view bullet = *bullet_of(answers[place]);
            if (bullet.find_first_of("xX") != std::string_view::npos)
                item_.marked.push_back(place);
            answers[place].erase(0, bullet.size());
        }
    }

    /// In a short block, only what can't be one more answer is the key.
    void take_last_as_key() {
        std::string last = std::move(item_.answers.back());
        item_.answers.pop_back();
        const auto is_short = [](const std::string& answer) { return answer.size() < 3; };
        if (is_an_answer(last) || (place_of_letter(last) && std::ranges::none_of(item_.answers, is_short)))
            item_.key = std::move(last);
        else
            item_.answers.push_back(std::move(last));
    }

    void take_details() {
        std::size_t wrong = 0;
        while (is_detail(lines_.peek())) {
            const TypedLine line = lines_.take();
            if (line.role == Role::right)
                (item_.key += item_.key.empty() ? "" : ", ") += line.rest;
            else if (line.role == Role::explanation)
                item_.explanation = line.rest;
            else if (line.role == Role::category)
                item_.category = line.rest;
            else if (line.role == Role::level)
                item_.level = line.rest;
            else if (++wrong < answer_places)
                item_.answers.emplace_back(line.rest);
        }
        // "Correct: ..." and "Wrong: ..." lines.
        if (wrong > 0 && wrong == item_.answers.size() && !item_.key.empty()) {
            item_.answers.insert(item_.answers.begin(), std::exchange(item_.key, {}));
            item_.mark_right(0);
        }
    }

    /// What all the answers have, such as a star for a bullet, marks none.
    void note_marks() {
        for (const Picks& places : {std::exchange(starred_, {}), std::exchange(bold_, {})}) {
            if (places.size() < item_.answers.size())
                item_.marked.insert(item_.marked.end(), places.begin(), places.end());
        }
    }

    TypedLines lines_;
    bool counts_questions_ = false;
    std::size_t last_number_ = 0;
    Item item_;
    Picks starred_;
    Picks bold_;
};

} // namespace

Sheet read_blocks(std::string_view text, Progress& progress) {
    KeyMatcher matcher;
    for (BlockReader reader(text); !reader.at_end(); reader.take_into(matcher))
        progress.report(Progress::Step::reading, text.size() - reader.bytes_left(), text.size());
    return std::move(matcher).finish();
}

} // namespace millionaire::importer
