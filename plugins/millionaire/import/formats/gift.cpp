// Moodle's GIFT: "::title:: Question {=right #feedback ~wrong ~%50%partly right ####explanation}".
#include "import/formats/html.hpp"
#include "import/formats/item.hpp"
#include "import/formats/readers.hpp"
#include "import/limits.hpp"
#include "import/text.hpp"

#include <charconv>

namespace millionaire::importer {
namespace {

/// The first of `marks` that no backslash escapes, or the text's size.
std::size_t find_mark(std::string_view text, std::initializer_list<std::string_view> marks) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
        const auto is_here = [&](std::string_view mark) {
            return text[at] == mark[0] && text.substr(at).starts_with(mark);
        };
        if (std::ranges::any_of(marks, is_here))
            return at;
    }
    return text.size();
}

/// Removes and gives what comes before `mark`, and removes that too.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::string_view before = text.substr(0, find_mark(text, {mark}));
    text.remove_prefix(std::min(text.size(), before.size() + mark.size()));
    return before;
}

/// Removes a leading "[html]" or the like, and says whether the text is HTML.
bool take_text_format(std::string_view& text, bool is_html) {
    text = trimmed(text);
    if (take_prefix(text, "[plain]") || take_prefix(text, "[markdown]"))
        return false;
    return take_prefix(text, "[html]") || take_prefix(text, "[moodle]") || is_html;
}

std::string gift_text(std::string_view written, bool is_html) {
    is_html = take_text_format(written, is_html);
    std::string text;
    for (std::size_t at = 0; at < written.size(); ++at) {
        if (written[at] == '\\' && at + 1 < written.size() && contains("~=#{}:\\n", written.substr(at + 1, 1)))
            text += written[++at] == 'n' ? '\n' : written[at];
        else
            text += written[at] == '\n' ? ' ' : written[at];
    }
    return is_html ? without_markup(text) : text;
}

/// In per cent.
int take_weight(std::string_view& answer, int usual) {
    answer = trimmed(answer);
    const std::size_t end = answer.starts_with('%') ? answer.find('%', 1) : std::string_view::npos;
    if (end != std::string_view::npos && std::from_chars(&answer[1], &answer[end], usual).ec == std::errc())
        answer.remove_prefix(end + 1);
    return usual;
}

void read_choices(std::string_view body, bool is_html, Item& item) {
    if (find_mark(body, {"~"}) == body.size()) {
        item.type = contains(body, "->") ? "matching" : "short answer";
        return;
    }
    std::vector<int> weights;
    body.remove_prefix(find_mark(body, {"=", "~"}));
    while (!body.empty() && weights.size() < limits::columns) {
        const bool is_right = body.front() == '=';
        body.remove_prefix(1);
        std::string_view answer = body.substr(0, find_mark(body, {"=", "~"}));
        body.remove_prefix(answer.size());
        // Its feedback, such as "Well done!", is only for those who chose it.
        answer = answer.substr(0, find_mark(answer, {"#"}));
        weights.push_back(take_weight(answer, is_right ? 100 : 0));
        item.answers.push_back(gift_text(answer, is_html));
    }
    // Beside a wholly right answer, one that earns part of the marks is wrong.
    const int enough = std::ranges::max(weights) == 100 ? 100 : 1;
    for (std::size_t place = 0; place < weights.size(); ++place) {
        if (weights[place] >= enough)
            item.mark_right(place);
    }
}

void read_gift_question(std::string_view text, Item& item) {
    text = trimmed(text);
    const std::string_view title = take_prefix(text, "::") ? take_until(text, "::") : "";
    const bool is_html = take_text_format(text, false);
    const bool has_braces = find_mark(text, {"{"}) < text.size();
    std::string question(take_until(text, "{"));
    std::string_view explanation = take_until(text, "}");
    // A word is missing from a sentence, unless only stray punctuation follows.
    if (!squeezed(text).empty() || is_one_of(trimmed(text), {".", "?", "!"}))
        question += "_____" + std::string(text);
    item.question = gift_text(trimmed(question).empty() ? title : question, is_html);

    std::string_view body = trimmed(take_until(explanation, "####"));
    item.explanation = gift_text(explanation, is_html);
    const std::string verdict = folded(trimmed(body.substr(0, body.find('#'))));
    if (body.empty())
        item.type = has_braces ? "essay" : "";
    else if (body.starts_with('#'))
        item.type = "numerical";
    else if (is_one_of(verdict, {"t", "true", "f", "false"}))
        item.key = verdict.starts_with('t') ? "true" : "false";
    else
        read_choices(body, is_html, item);
}

/// Gathers lines into questions. An empty line ends one, though people also put those among the answers, or leave them
/// out.
class GiftLines {
public:
    void add(std::string_view line, std::size_t number) {
        if (line.starts_with("//"))
            return;
        if (line.empty()) {
            after_gap_ = true;
            return;
        }
        const bool opens = find_mark(line, {"{"}) < line.size();
        const bool goes_on = braces_ == Braces::open && contains("=~#}", line.substr(0, 1));
        if ((after_gap_ && !goes_on) || (braces_ == Braces::closed && (opens || line.starts_with("::"))))
            end_question();
        after_gap_ = false;
        if (take_prefix(line, "$CATEGORY:")) {
            end_question();
            category_ = excerpt(line.substr(line.rfind('/') + 1));
            return;
        }
        if (text_.empty())
            first_line_ = number;
        (text_ += line) += '\n';
        if (opens)
            braces_ = Braces::open;
        if (braces_ == Braces::open && find_mark(line, {"}"}) < line.size())
            braces_ = Braces::closed;
    }

    Sheet finish() && {
        end_question();
        return std::move(sheet_);
    }

private:
    enum class Braces { none, open, closed };

    void end_question() {
        if (text_.empty())
            return;
        Item item;
        item.line = first_line_;
        item.category = category_;
        read_gift_question(text_, item);
        item.add_to(sheet_);
        text_.clear();
        braces_ = Braces::none;
    }

    Sheet sheet_;
    std::string category_;
    std::string text_;
    std::size_t first_line_ = 0;
    Braces braces_ = Braces::none;
    bool after_gap_ = false;
};

} // namespace

Sheet read_gift(std::string_view text, Progress& progress) {
    GiftLines lines;
    const std::size_t total = text.size();
    for (std::size_t number = 1; !text.empty(); ++number) {
        progress.report(Progress::Step::reading, total - text.size(), total);
        lines.add(trimmed(take_line(text)), number);
    }
    return std::move(lines).finish();
}

} // namespace millionaire::importer
