#include "import/formats/number_format.hpp"

#include "import/text.hpp"

#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <map>

namespace millionaire::importer {
namespace {

std::string digits_of(double value, std::chars_format style, int precision) {
    std::array<char, 400> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, style, precision).ptr};
}

/// Empty if no small one fits.
std::string as_fraction(double value) {
    double whole = 0;
    const double part = std::modf(value, &whole);
    for (int below = 2; below < 1000; ++below) {
        const long above = std::lround(part * below);
        if (above > 0 && std::abs(part * below - static_cast<double>(above)) < 1e-9) {
            return (whole > 0 ? digits_of(whole, std::chars_format::fixed, 0) + ' ' : "") + std::to_string(above) +
                   '/' + std::to_string(below);
        }
    }
    return {};
}

/// `pattern` is like "#,##0.00". Excel works to 15 digits, and the file's further ones are noise.
std::string as_number(double value, std::string_view pattern, bool is_polish) {
    if (std::string fraction = contains(pattern, "/") ? as_fraction(value) : ""; !fraction.empty())
        return fraction;
    std::string text = digits_of(value, std::chars_format::general, 15);
    if (!pattern.empty() && pattern.find_first_of("/Ee") == std::string_view::npos) {
        const std::string_view whole = pattern.substr(0, pattern.find('.'));
        const std::string_view decimals = pattern.substr(whole.size(), 16);
        const auto places = static_cast<int>(std::ranges::count(decimals, '0') + std::ranges::count(decimals, '#'));
        const double scale = std::pow(10, places);
        text = digits_of(std::round(value * scale) / scale, std::chars_format::fixed, places);
        for (auto spare = std::ranges::count(decimals, '#'); spare > 0 && text.ends_with('0'); --spare)
            text.pop_back();
        if (text.ends_with('.'))
            text.pop_back();
        const auto width = static_cast<std::size_t>(std::ranges::count(whole, '0'));
        text.insert(0, width - std::min({width, text.find('.'), text.size()}), '0');
        for (std::size_t at = std::min(text.find('.'), text.size()); contains(whole, ",") && at > 3; at -= 3)
            text.insert(at - 3, is_polish ? " " : ",");
    }
    if (is_polish)
        std::ranges::replace(text, '.', ',');
    return text;
}

std::string month_name(unsigned month, bool is_short, bool is_polish, bool follows_day) {
    static constexpr std::array<std::array<std::string_view, 4>, 12> names{{
        {"January", "sty", "styczeń", "stycznia"},
        {"February", "lut", "luty", "lutego"},
        {"March", "mar", "marzec", "marca"},
        {"April", "kwi", "kwiecień", "kwietnia"},
        {"May", "maj", "maj", "maja"},
        {"June", "cze", "czerwiec", "czerwca"},
        {"July", "lip", "lipiec", "lipca"},
        {"August", "sie", "sierpień", "sierpnia"},
        {"September", "wrz", "wrzesień", "września"},
        {"October", "paź", "październik", "października"},
        {"November", "lis", "listopad", "listopada"},
        {"December", "gru", "grudzień", "grudnia"},
    }};
    const auto& [english, short_polish, polish, genitive] = names.at(month - 1);
    if (!is_polish)
        return std::string(is_short ? english.substr(0, 3) : english);
    if (is_short)
        return std::string(short_polish);
    return std::string(follows_day ? genitive : polish);
}

std::string padded(std::int64_t number, std::size_t width) {
    return (number < 10 && width > 1 ? "0" : "") + std::to_string(number);
}

} // namespace

NumberFormat::NumberFormat(std::string_view code) {
    constexpr std::size_t longest_code = 255;
    // After a semicolon come the formats of negative numbers, zero and text.
    for (code = code.substr(0, longest_code); !code.empty() && code.front() != ';';)
        take_part(code);
    // "m" is minutes after hours or before seconds.
    Part* previous = nullptr;
    for (Part& part : parts_) {
        if (previous != nullptr && previous->kind == 'h' && part.kind == 'm')
            part.kind = 'n';
        if (previous != nullptr && previous->kind == 'm' && part.kind == 's')
            previous->kind = 'n';
        previous = part.kind == '"' ? previous : &part;
    }
}

NumberFormat NumberFormat::built_in(std::size_t id) {
    // 14 and 22 follow the reader's own settings. Year first, a date can be read in one way only.
    static const std::map<std::size_t, std::string_view> codes{{1, "0"},
                                                               {2, "0.00"},
                                                               {3, "#,##0"},
                                                               {4, "#,##0.00"},
                                                               {9, "0%"},
                                                               {10, "0.00%"},
                                                               {12, "# ?/?"},
                                                               {13, "# ?/?"},
                                                               {14, "yyyy-mm-dd"},
                                                               {15, "d mmm yyyy"},
                                                               {16, "d mmm"},
                                                               {17, "mmm yyyy"},
                                                               {18, "h:mm AM/PM"},
                                                               {19, "h:mm:ss AM/PM"},
                                                               {20, "h:mm"},
                                                               {21, "h:mm:ss"},
                                                               {22, "yyyy-mm-dd h:mm"},
                                                               {45, "mm:ss"},
                                                               {46, "[h]:mm:ss"},
                                                               {47, "mm:ss"}};
    const auto found = codes.find(id);
    return NumberFormat(found != codes.end() ? found->second : "");
}

void NumberFormat::take_part(std::string_view& code) {
    const auto take = [&](std::size_t length) {
        std::string taken(code.substr(0, length));
        code.remove_prefix(taken.size());
        return taken;
    };
    const auto take_within = [&](char closing) {
        take(1);
        std::string within = take(code.find(closing));
        take(1);
        return within;
    };
    const char first = code.front();
    const char letter = static_cast<char>(first | ('a' - 'A'));
    if (first == '"') {
        parts_.push_back({'"', take_within('"')});
    } else if (first == '[') {
        // A currency such as [$zł-415], a duration, or else a colour or a condition.
        const std::string within = take_within(']');
        if (within.starts_with('$')) {
            parts_.push_back({'"', within.substr(1, within.find('-') - 1)});
        } else if (is_one_of(folded(within), {"h", "hh"})) {
            parts_.push_back({'h', within});
            is_duration_ = true;
        }
    } else if (first == '\\' || first == '_' || first == '*') {
        // Padding as wide as the next character, which can be several bytes.
        take(1);
        std::string character = take(1);
        while (!code.empty() && (code.front() & 0xC0) == 0x80)
            character += take(1);
        parts_.push_back({'"', first == '\\' ? character : ""});
    } else if (take_prefix(code, "General") || take_prefix(code, "GENERAL") || take_prefix(code, "@")) {
        parts_.push_back({'0', ""});
    } else if (take_prefix(code, "AM/PM")) {
        parts_.push_back({'a', ""});
    } else if (contains("0#?", {&first, 1})) {
        const bool is_fraction = contains(code.substr(0, code.find(';')), "?/");
        parts_.push_back({'0', take(code.find_first_not_of(is_fraction ? "0123456789#?/ \\" : "0#?,.Ee+"))});
    } else if (contains("ymdhs", {&letter, 1})) {
        parts_.push_back({letter, take(code.find_first_not_of(first))});
    } else {
        is_percentage_ |= first == '%';
        parts_.push_back({'"', take(1)});
    }
}

bool NumberFormat::has(char kind) const {
    return std::ranges::find(parts_, kind, &Part::kind) != parts_.end();
}

std::string NumberFormat::show(double value, const Spelling& spelling) const {
    constexpr double most_days = 3e6;
    const bool is_date = has('y') || has('m') || has('d') || has('h') || has('s');
    if (is_date && std::abs(value) < most_days)
        return show_date(value, spelling);

    std::string text = value < 0 ? "-" : "";
    value = std::abs(value);
    // Several groups of digits, as in a postcode or a telephone number, are shown as one.
    if (is_date || std::ranges::count(parts_, '0', &Part::kind) != 1)
        return text + as_number(value, "", spelling.is_polish);
    for (const Part& part : parts_)
        text += part.kind == '0' ? as_number(is_percentage_ ? value * 100 : value, part.text, spelling.is_polish)
                                 : part.text;
    return text;
}

std::string NumberFormat::show_date(double days, const Spelling& spelling) const {
    namespace chrono = std::chrono;
    using namespace std::chrono_literals;
    // Excel counts a 29 February 1900, which never was. LibreOffice writes earlier dates as negative numbers.
    chrono::sys_days start = spelling.from_1904 ? 1904y / 1 / 1 : 1899y / 12 / 30;
    if (!spelling.from_1904 && days >= 1 && days < 61)
        start += chrono::days(1);
    const chrono::seconds elapsed(std::llround(days * 86'400));
    const chrono::sys_days day = chrono::floor<chrono::days>(start + elapsed);
    const chrono::year_month_day date(day);
    const chrono::hh_mm_ss time(is_duration_ ? elapsed : start + elapsed - day);
    const std::int64_t hours = time.hours().count();

    std::string text;
    for (const Part& part : parts_) {
        const std::size_t width = part.text.size();
        const auto month = static_cast<unsigned>(date.month());
        const std::map<char, std::int64_t> numbers{
            {'y', width > 2 ? static_cast<int>(date.year()) : static_cast<int>(date.year()) % 100},
            {'m', month},
            {'d', static_cast<unsigned>(date.day())},
            {'h', has('a') ? (hours + 11) % 12 + 1 : hours},
            {'n', time.minutes().count()},
            {'s', time.seconds().count()}};
        if (part.kind == 'm' && width > 2)
            text += month_name(month, width == 3, spelling.is_polish, has('d'));
        else if (part.kind == 'a')
            text += hours < 12 ? "AM" : "PM";
        else if (!numbers.contains(part.kind))
            text += part.text;
        else if (part.kind != 'd' || width <= 2) // The day of the week is left out.
            text += padded(numbers.at(part.kind), width);
    }
    return text.erase(0, text.find_first_not_of(", "));
}

} // namespace millionaire::importer
