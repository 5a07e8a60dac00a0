#include "import/key.hpp"

#include "import/heading.hpp"
#include "rules/question.hpp"

namespace millionaire::importer {
namespace {

template <class Matches>
std::optional<std::size_t> only_place(const Choices& choices, Matches matches) {
    std::optional<std::size_t> found;
    for (std::size_t place = 0; place < answer_places; ++place) {
        if (!choices.has(place) || !matches(choices.at[place]))
            continue;
        if (found && choices.at[*found] != choices.at[place])
            return std::nullopt;
        found = found.value_or(place);
    }
    return found;
}

std::optional<std::size_t> place_of_text(std::string_view cell, const Choices& choices) {
    if (const auto exact = only_place(choices, [&](std::string_view answer) { return answer == cell; }))
        return exact;
    if (cell.size() == 1) {
        const char other_case = is_digit(cell[0]) ? cell[0] : static_cast<char>(cell[0] ^ ('a' - 'A'));
        return only_place(choices, [&](std::string_view answer) { return answer == std::string_view(&other_case, 1); });
    }
    const auto loosely = [](std::string_view text) {
        const std::optional<std::size_t> number = text.starts_with('0') ? std::nullopt : whole_number(text);
        return number ? std::to_string(*number) : folded(text.substr(0, text.find_last_not_of('.') + 1));
    };
    const std::string wanted = loosely(cell);
    if (const auto loose = only_place(choices, [&](std::string_view answer) { return loosely(answer) == wanted; }))
        return loose;
    // A spreadsheet turns a typed "true" into its own language's word.
    const std::optional<bool> truth = truth_of(cell);
    return only_place(choices, [&](std::string_view answer) { return truth && truth_of(answer) == truth; });
}

/// "B", "b)", "(2)", "2.0", "Option 2" or "odp. B".
Key read_label_of_key(std::string_view cell) {
    Key key{place_of_letter(cell), whole_number(cell), {}};
    if (key.letter || key.number)
        return key;
    const std::string word = folded(cell);
    std::string_view bare = word;
    take_prefix(bare, "(");
    bare = bare.substr(0, bare.find_last_not_of(".):") + 1);
    key = {place_of_letter(bare), whole_number(bare), {}};

    const bool has_word = squeezed(bare).size() > 3 && !contains(bare, "(") && !contains(bare, " - ");
    if (const Heading named = has_word ? read_heading(bare) : Heading(); named.role == Role::answer) {
        if (named.label != Heading::Label::none)
            (named.label == Heading::Label::letter ? key.letter : key.number) = named.index;
    }
    return key;
}

/// "B) Paris", "B (Paris)" and "B. Paris - on the Seine" count if letter and text agree.
std::optional<std::size_t> letter_beside_its_text(std::string_view cell, const Choices& choices) {
    const std::size_t gap = cell.find(' ');
    if (gap > 3)
        return std::nullopt;
    std::string_view text = trimmed(cell.substr(gap));
    take_prefix(text, "- ");
    std::optional<std::size_t> place = text.empty() ? std::nullopt : place_of_text(text, choices);
    if (!place && text.size() > 2 && text.starts_with('(') && text.ends_with(')'))
        place = place_of_text(text.substr(1, text.size() - 2), choices);
    for (const std::string_view before_remark : {" - ", " – ", " — ", " (", ". "}) {
        if (const std::size_t end = text.find(before_remark, 1); !place && end != std::string_view::npos)
            place = place_of_text(text.substr(0, end), choices);
    }
    return place == read_label_of_key(cell.substr(0, gap)).letter ? place : std::nullopt;
}

/// "1,3", "A i C" or "AC".
bool is_list_of_labels(std::string_view cell) {
    const std::string word = squeezed(cell);
    std::size_t labels = 0;
    for (std::string_view rest = word; !rest.empty();) {
        if (labels > 0 && (take_prefix(rest, "and") || take_prefix(rest, "oraz") || take_prefix(rest, "i")))
            continue;
        if (!contains("abcde012345", rest.substr(0, 1)))
            return false;
        rest.remove_prefix(1);
        ++labels;
    }
    return labels > 1 && !whole_number(cell);
}

Message names_no_answer(std::string_view cell) {
    return message("The right answer is given as \"{0}\", which is none of the answers.", excerpt(cell));
}

} // namespace

std::size_t Choices::size() const {
    std::size_t count = at.size();
    while (count > 0 && !has(count - 1))
        --count;
    return count;
}

Key read_key(std::string_view cell, const Choices& choices) {
    const std::optional<std::size_t> text = place_of_text(cell, choices);
    // "(B)" and "Option 2" are labels only where no answer reads so.
    Key key = text ? Key{place_of_letter(cell), whole_number(cell), text} : read_label_of_key(cell);
    if (key.letter && !choices.has(*key.letter))
        key.letter.reset();
    if (key.number > choices.size())
        key.number.reset();
    if (key.letter || key.number || key.text)
        return key;

    key.letter = letter_beside_its_text(cell, choices);
    key.names_several = !key.letter && is_list_of_labels(cell);
    return key;
}

std::string label_of(std::size_t place) {
    return {'(', letter_of(std::min(place, answer_places - 1)), ')'};
}

KeyReader::KeyReader(KeyStyle style, const KeyHints& hints) : style_(style), hints_(hints) {}

void KeyReader::learn(std::string_view cell, const Choices& choices) {
    const Key key = read_key(cell, choices);
    if (key.text) {
        texts_ += key.letter || key.number ? 0U : 1U;
    } else if (key.letter) {
        ++letters_;
    } else if (key.number) {
        ++numbers_;
        zeros_ += key.number == 0U ? 1U : 0U;
        lasts_ += key.number == choices.size() ? 1U : 0U;
    }
}

std::optional<std::size_t> KeyReader::first_number() const {
    if (style_ == KeyStyle::from_0 || style_ == KeyStyle::from_1)
        return style_ == KeyStyle::from_0 ? 0 : 1;
    if (zeros_ == 0 && lasts_ == 0)
        return hints_.first_number;
    if (zeros_ == 0)
        return hints_.first_number == 0U ? std::nullopt : std::optional(1U);
    // A 0 may be a slip, unless there are about as many as there would be first answers.
    constexpr std::size_t rarely = 12;
    if (lasts_ == 0 && !hints_.is_tools_template && (zeros_ * rarely >= numbers_ || hints_.first_number == 0U))
        return 0;
    return lasts_ >= zeros_ && hints_.is_tools_template ? std::optional(1U) : std::nullopt;
}

std::optional<bool> KeyReader::prefers_text(const Key& key) const {
    const bool label_chosen =
        key.letter ? style_ == KeyStyle::letter : style_ == KeyStyle::from_0 || style_ == KeyStyle::from_1;
    const bool label_named = key.letter ? hints_.says_letter : hints_.says_number || hints_.is_tools_template;
    const bool label_seen = (key.letter ? letters_ : numbers_) > 0;
    if (style_ == KeyStyle::text)
        return true;
    if (label_chosen)
        return texts_ > 0 && !label_seen;
    if (texts_ == 0)
        return label_seen || label_named ? std::optional(false) : std::nullopt;
    return label_seen ? std::nullopt : std::optional(true);
}

KeyReader::Verdict KeyReader::resolve(std::string_view cell, const Choices& choices) const {
    const Key key = read_key(cell, choices);
    if (key.names_several)
        return message("It has several right answers.");
    if (!key.letter && !key.number)
        return key.text ? Verdict(*key.text) : names_no_answer(cell);

    const std::optional<std::size_t> first = first_number();
    std::optional<std::size_t> labelled = key.letter;
    if (key.number && first)
        labelled = *key.number - *first;
    if (key.text && labelled == key.text)
        return *key.text;

    const std::optional<bool> as_text = prefers_text(key);
    if (key.text && as_text == true)
        return *key.text;
    if (key.text && !as_text) {
        return Unsettled{message("\"{0}\" could be the right answer itself, or its letter or number.", excerpt(cell))};
    }
    // Among keys that are texts, a 3 beside the answers 4, 5, 6 and 7 is more likely a slip than a place.
    const bool may_be_slip = key.number && texts_ > numbers_ && whole_number(choices.at[0]);
    if (style_ == KeyStyle::text || may_be_slip)
        return names_no_answer(cell);
    if (!labelled)
        return Unsettled{message("The right answer's number, {0}, could count from 0 or from 1.", excerpt(cell))};
    return choices.has(*labelled) ? Verdict(*labelled) : names_no_answer(cell);
}

} // namespace millionaire::importer
