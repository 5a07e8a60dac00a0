#include "import/formats/trivia_encoding.hpp"

#include "import/formats/html.hpp"
#include "import/text.hpp"

#include <wx/base64.h>
#include <wx/strconv.h>

#include <charconv>

namespace millionaire::importer {
namespace {

using Decoded = std::optional<std::string>;

Decoded if_text(std::string bytes) {
    const bool is_text = wxConvUTF8.ToWChar(nullptr, 0, bytes.data(), bytes.size()) != wxCONV_FAILED &&
                         std::ranges::none_of(bytes, [](unsigned char byte) { return byte < '\t'; });
    return is_text ? Decoded(std::move(bytes)) : std::nullopt;
}

Decoded from_base64(const std::string& text) {
    std::string bytes(wxBase64DecodedSize(text.size()), '\0');
    const std::size_t size = wxBase64Decode(bytes.data(), bytes.size(), text.data(), text.size());
    return size == wxCONV_FAILED ? std::nullopt : if_text(bytes.substr(0, size));
}

/// wxURI::Unescape can't say that it failed, and leaves the "+" that the older of the two URL encodings has for a
/// space.
Decoded from_url(const std::string& text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at] == '+' ? ' ' : text[at]);
        if (byte == '%') {
            const char* digits = text.data() + at + 1;
            at += 2;
            if (at >= text.size() || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2)
                return std::nullopt;
        }
        bytes += static_cast<char>(byte);
    }
    return if_text(std::move(bytes));
}

bool decode_all(const std::vector<std::string*>& texts, Decoded (*decode)(const std::string&)) {
    std::vector<std::string> decoded;
    for (const std::string* text : texts) {
        Decoded one = text->empty() ? Decoded("") : decode(*text);
        if (!one)
            return false;
        decoded.push_back(std::move(*one));
    }
    for (std::size_t index = 0; index < texts.size(); ++index)
        *texts[index] = std::move(decoded[index]);
    return true;
}

} // namespace

void decode_trivia(const std::vector<std::string*>& texts) {
    const auto any_has = [&](std::string_view part) {
        return std::ranges::any_of(texts, [&](const std::string* text) { return contains(*text, part); });
    };
    if (!any_has(" ")) {
        const std::string& question = *texts.front();
        const bool has_joined_words = contains(question, "+") && question.front() >= 'A' && question.ends_with('.');
        if (decode_all(texts, from_base64) || ((any_has("%") || has_joined_words) && decode_all(texts, from_url)))
            return;
    }
    for (std::string* text : texts) {
        if (contains(*text, "&"))
            *text = without_entities(*text);
    }
}

} // namespace millionaire::importer
