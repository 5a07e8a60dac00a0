#include "import/formats/markdown.hpp"

#include "import/text.hpp"

namespace millionaire::importer {
namespace {

constexpr std::string_view bold_mark = "**";

/// The stars of "2**3", "2 ** 3" and "char**" open nothing.
bool opens_bold(std::string_view line, std::size_t at) {
    const bool starts_word = at == 0 || contains(" \t(\"", line.substr(at - 1, 1));
    return starts_word && !contains(" ", line.substr(at + bold_mark.size(), 1));
}

/// "*Explanation: ...*" or "_Answer: B_".
bool is_detail_in_italics(std::string_view line) {
    return (line.starts_with('*') || line.starts_with('_')) && line.ends_with(line[0]) && contains(line, ": ") &&
           line[1] != line[0] && line[1] != ' ';
}

} // namespace

std::optional<PlainLine> without_markdown(std::string_view line) {
    if (is_detail_in_italics(line))
        return PlainLine{std::string(line.substr(1, line.size() - 2))};
    // One "#" may stand for "number".
    const bool is_heading = line.starts_with("##") && line.find_first_not_of('#') == line.find(' ');
    if (!is_heading && !contains(line, bold_mark))
        return std::nullopt;
    if (is_heading && contains(line, " "))
        line = trimmed(line.substr(line.find(' ')));

    PlainLine plain;
    std::size_t copied = 0;
    for (std::size_t open = line.find(bold_mark); open != std::string_view::npos;) {
        const std::size_t first = open + bold_mark.size();
        const std::size_t close = line.find(bold_mark, first);
        if (close == std::string_view::npos || close == first || !opens_bold(line, open) || line[close - 1] == ' ') {
            open = close;
            continue;
        }
        (plain.text += line.substr(copied, open - copied)) += line.substr(first, close - first);
        copied = close + bold_mark.size();
        plain.bold_end = copied == line.size() ? close - first : 0;
        open = line.find(bold_mark, copied);
    }
    plain.text += line.substr(copied);
    return plain;
}

} // namespace millionaire::importer
