#include "kit/ui/translation.hpp"

#include "kit/base/assets.hpp"

#include <wx/arrstr.h>
#include <wx/datetime.h>
#include <wx/translation.h>

#include <memory>

namespace kit {
namespace {

std::unique_ptr<wxTranslations> catalog;
std::string current_language = "en";

class EmbeddedLoader : public wxTranslationsLoader {
public:
    wxMsgCatalog* LoadCatalog(const wxString& domain, const wxString& language) override {
        const auto found = assets().find(to_utf8(language) + ".mo");
        if (found == assets().end())
            return nullptr;
        return wxMsgCatalog::CreateFromData(
            wxScopedCharBuffer::CreateNonOwned(found->second.data(), found->second.size()), domain);
    }

    wxArrayString GetAvailableTranslations(const wxString& /*domain*/) const override {
        return wxSplit(to_wx(current_language), ',');
    }
};

} // namespace

void set_language(const std::string& language) {
    catalog.reset();
    current_language = assets().contains(language + ".mo") ? language : "en";
    if (current_language == "en")
        return;
    catalog = std::make_unique<wxTranslations>();
    catalog->SetLoader(new EmbeddedLoader);
    catalog->SetLanguage(to_wx(language));
    catalog->AddCatalog("dropcade");
}

const std::string& language() {
    return current_language;
}

std::string detail::translate(const char* english) {
    const wxString* found = catalog && *english != '\0' ? catalog->GetTranslatedString(to_wx(english)) : nullptr;
    return found != nullptr ? to_utf8(*found) : english;
}

std::string detail::translate(const char* one, const char* many, std::int64_t count) {
    const wxString* found = catalog ? catalog->GetTranslatedString(to_wx(one), static_cast<unsigned>(count)) : nullptr;
    if (found != nullptr)
        return to_utf8(*found);
    return count == 1 ? one : many;
}

wxString tr_count(const char* one, const char* many, std::int64_t count) {
    return to_wx(fill(detail::translate(one, many, count), std::array{std::to_string(count)}));
}

wxString decimal(std::int64_t scaled, int places) {
    wxString digits = to_wx(std::to_string(std::abs(scaled)));
    const auto fraction = static_cast<std::size_t>(places);
    if (digits.length() <= fraction)
        digits.Pad(fraction + 1 - digits.length(), '0', false);
    // TRANSLATORS: a number's whole part and its fraction.
    return (scaled < 0 ? "-" : "") + tr("{0}.{1}", digits.Left(digits.length() - fraction), digits.Right(fraction));
}

wxString clock_text(std::chrono::seconds time) {
    const int seconds = static_cast<int>(time.count());
    if (seconds < 3600)
        return wxString::Format("%d:%02d", seconds / 60, seconds % 60);
    return wxString::Format("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

wxString date_text(std::chrono::sys_seconds time) {
    // A damaged file may hold any number, and wxDateTime fails on some.
    using namespace std::chrono;
    if (time < sys_seconds() || time >= sys_days(year(3000) / 1 / 1))
        return to_wx("–");
    // TRANSLATORS: a strftime format.
    return wxDateTime(static_cast<time_t>(time.time_since_epoch().count())).Format(tr("%Y-%m-%d %H:%M"));
}

} // namespace kit
