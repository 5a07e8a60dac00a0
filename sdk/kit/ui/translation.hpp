#pragma once

#include "kit/base/text.hpp"

#include <wx/string.h>

#include <array>
#include <chrono>
#include <concepts>

namespace kit {

/// Switches to the embedded po/LANGUAGE.po, or to English if there is none.
void set_language(const std::string& language);

/// The language in use: "en", or one that has a translation.
const std::string& language();

/// wxString's own conversions from and to std::string follow the locale; these don't.
inline wxString to_wx(std::string_view utf8) {
    return wxString::FromUTF8(utf8.data(), utf8.size());
}
inline std::string to_utf8(const wxString& text) {
    return text.utf8_string();
}

namespace detail {
std::string translate(const char* english);
std::string translate(const char* one, const char* many, std::int64_t count);

inline std::string as_text(const char* value) {
    return value;
}
inline std::string as_text(const std::string& value) {
    return value;
}
inline std::string as_text(const wxString& value) {
    return to_utf8(value);
}
std::string as_text(std::integral auto value) {
    return std::to_string(value);
}
} // namespace detail

/// Translates, then fills in the values: tr("Shot {0} of {1}", 3, 10).
template <class... Values>
wxString tr(const char* english, const Values&... values) {
    return to_wx(
        fill(detail::translate(english), std::array<std::string, sizeof...(Values)>{detail::as_text(values)...}));
}

/// For text that changes with a count: tr_count("{0} shot", "{0} shots", 3).
wxString tr_count(const char* one, const char* many, std::int64_t count);

/// decimal(873, 2) is "8.73", or "8,73".
wxString decimal(std::int64_t scaled, int places);

/// "3:07", or "1:03:07" from an hour on.
wxString clock_text(std::chrono::seconds time);

/// Local date and time, to the minute.
wxString date_text(std::chrono::sys_seconds time);

} // namespace kit
