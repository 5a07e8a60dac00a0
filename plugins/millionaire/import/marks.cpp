#include "import/marks.hpp"

#include "import/heading.hpp"

namespace millionaire::importer {
namespace {

constexpr std::array<std::string_view, 4> ticks{"✓", "✔\uFE0F", "✔", "✅"};

/// From its opening bracket on; empty if it doesn't end in brackets, or is nothing else.
std::string_view closing_remark(std::string_view answer) {
    const std::size_t bracket = answer.ends_with(')') ? answer.rfind('(') : 0;
    return bracket == 0 || bracket == std::string_view::npos ? "" : answer.substr(bracket);
}

std::string_view without_end(std::string_view text, std::string_view end) {
    return trimmed(text.substr(0, text.size() - end.size()));
}

std::optional<std::string_view> without_label(std::string_view answer, std::size_t place) {
    take_prefix(answer, "(");
    const bool has_label = answer.size() > 3 && answer[2] == ' ' && contains(").:/", answer.substr(1, 1)) &&
                           place_of_letter(answer.substr(0, 1)) == place;
    return has_label ? std::optional(trimmed(answer.substr(3))) : std::nullopt;
}

} // namespace

std::string_view without_bold(std::string_view text) {
    const bool is_bold = text.size() > 4 && text.starts_with("**") && text.find('*', 2) == text.size() - 2;
    return is_bold && text.ends_with('*') ? text.substr(2, text.size() - 4) : text;
}

bool take_tick(std::string_view& text) {
    const auto* tick = std::ranges::find_if(ticks, [&](std::string_view each) { return text.starts_with(each); });
    if (tick == ticks.end() || text == *tick)
        return false;
    text = trimmed(text.substr(tick->size()));
    return true;
}

std::optional<std::string_view> without_sure_mark(std::string_view answer) {
    // Every answer of a file passes through here, and nearly all are plain.
    if (answer.empty() ||
        (is_ascii(answer.front()) && is_ascii(answer.back()) && answer.back() != '*' && answer.back() != ')'))
        return std::nullopt;
    if (take_tick(answer))
        return without_bold(answer);
    for (const std::string_view tick : ticks) {
        if (answer.size() > tick.size() && answer.ends_with(tick))
            return without_bold(without_end(answer, tick));
    }
    if (const std::string_view remark = closing_remark(answer); remark.size() >= std::string_view("(correct)").size()) {
        if (is_one_of(squeezed(remark), {"correct", "correctanswer", "poprawna", "poprawnaodpowiedz", "prawidlowa"}))
            return without_bold(without_end(answer, remark));
    }
    return without_bold(answer) != answer ? std::optional(without_bold(answer)) : std::nullopt;
}

std::optional<std::string_view> without_right_mark(std::string_view answer) {
    if (const std::optional<std::string_view> unmarked = without_sure_mark(answer))
        return unmarked;
    if (const std::string_view remark = closing_remark(answer);
        !remark.empty() && read_heading(remark).role == Role::right)
        return without_end(answer, remark);
    if (answer.ends_with(" *"))
        return without_end(answer, "*");
    // "*Emma*" is in italics.
    if (answer.size() > 1 && answer.starts_with('*') && answer[1] != '*' && !answer.ends_with('*'))
        return trimmed(answer.substr(1));
    return std::nullopt;
}

void remove_labels(Choices& choices) {
    if (!without_label(choices.at[0], 0))
        return;
    Choices bare;
    for (std::size_t place = 0; place < choices.size(); ++place) {
        const std::optional<std::string_view> text = without_label(choices.at[place], place);
        if (!text && choices.has(place))
            return;
        bare.at[place] = text.value_or("");
    }
    choices = bare;
}

void remove_list_punctuation(Choices& choices) {
    if (!choices.at[0].ends_with(',') && !choices.at[0].ends_with(';'))
        return;
    const std::size_t count = choices.size();
    Choices bare;
    for (std::size_t place = 0; place < count; ++place) {
        const std::string_view answer = choices.at[place];
        const bool is_last = place + 1 == count;
        const bool has_mark = answer.ends_with(choices.at[0].back()) || (is_last && answer.ends_with('.'));
        const std::string_view text = answer.substr(0, answer.size() - (has_mark ? 1 : 0));
        // Answers that differ in nothing else are about punctuation.
        if ((!has_mark && !is_last) || std::ranges::count(bare.at, text) > 0)
            return;
        bare.at[place] = text;
    }
    if (count > 2)
        choices = bare;
}

} // namespace millionaire::importer
