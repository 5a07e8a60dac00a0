#include "catalog/manifest.hpp"

#include <dropcade/abi.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace host {
namespace {

using nlohmann::json;

struct Version {
    std::vector<unsigned long long> numbers;
    bool is_release = true;
    std::string_view suffix;
};

/// No numbers if it doesn't start with one.
Version split_version(std::string_view text) {
    Version version;
    for (unsigned long long number = 0;; text.remove_prefix(1)) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc())
            break;
        version.numbers.push_back(number);
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        if (!text.starts_with('.'))
            break;
    }
    while (version.numbers.size() > 1 && version.numbers.back() == 0)
        version.numbers.pop_back();
    version.is_release = !text.starts_with('-');
    version.suffix = text;
    return version;
}

std::string as_line(const json& value, const std::string& key, std::size_t longest) {
    if (!value.is_string())
        throw broken_manifest('"' + key + "\" must be a string");
    const auto& text = value.get_ref<const std::string&>();
    if (text.size() > longest)
        throw broken_manifest('"' + key + "\" is longer than " + std::to_string(longest) + " bytes");
    return printable(text);
}

const json& required(const json& root, const std::string& key) {
    if (!root.contains(key))
        throw broken_manifest('"' + key + "\" is missing");
    return root[key];
}

Translated as_translated(const json& value, const std::string& key, std::size_t longest) {
    if (!value.is_object())
        return {{{"en", as_line(value, key, longest)}}};
    Translated texts;
    for (const auto& [language, text] : value.items()) {
        if (std::string line = as_line(text, key, longest); !line.empty())
            texts.by_language.emplace(language, std::move(line));
    }
    return texts;
}

std::vector<std::string> service_list(const json& root, const std::string& key) {
    std::vector<std::string> ids;
    if (!root.contains(key))
        return ids;
    if (!root[key].is_array())
        throw broken_manifest('"' + key + "\" must be a list of service ids");
    for (const json& id : root[key])
        ids.push_back(as_line(id, key, 200));
    return ids;
}

std::string version_at(const json& root, const std::string& key) {
    std::string text = as_line(required(root, key), key, 64);
    if (split_version(text).numbers.empty())
        throw broken_manifest('"' + key + "\" must be like \"1.0\"");
    return text;
}

void check_abi(const json& root) {
    const std::string abi = version_at(root, "abi");
    const unsigned long long major = split_version(abi).numbers.front();
    const std::string own = std::to_string(DROPCADE_ABI_MAJOR);
    if (major > DROPCADE_ABI_MAJOR)
        throw Failure(
            message("It needs a newer Dropcade: it uses ABI {0}, and this one has {1}. Update Dropcade.", abi, own));
    if (major < DROPCADE_ABI_MAJOR)
        throw Failure(message("It was made for an older Dropcade: it uses ABI {0}, and this one has {1}. Get a newer "
                              "version of the game.",
                              abi, own));
}

json parse_object(std::string_view text) try {
    json root = json::parse(text);
    if (!root.is_object())
        throw broken_manifest("it must be a JSON object");
    return root;
} catch (const json::exception& error) {
    const std::string detail = error.what();
    throw broken_manifest(detail.substr(detail.find("] ") + 2, 160));
}

} // namespace

std::string Translated::in(const std::string& language) const {
    for (const std::string& wanted : {language, std::string("en")}) {
        if (const auto found = by_language.find(wanted); found != by_language.end())
            return found->second;
    }
    return by_language.empty() ? "" : by_language.begin()->second;
}

bool is_safe_id(std::string_view id) {
    const std::string_view stem = id.substr(0, id.find('.'));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    const bool is_device = is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
    return !stem.empty() && id.size() <= 64 && !is_device && !id.starts_with('-') && !id.ends_with('.') &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string_view::npos;
}

Failure broken_manifest(const std::string& detail) {
    return Failure(message("Its manifest is broken ({0}). Ask the author for a corrected version.", detail));
}

Manifest parse_manifest(std::string_view text) {
    json root = parse_object(text);
    // First, since another major version may have other keys.
    check_abi(root);

    Manifest manifest;
    manifest.id = as_line(required(root, "id"), "id", 200);
    if (!is_safe_id(manifest.id)) {
        throw Failure(message("Its id \"{0}\" is no safe file name. The author must choose one of up to 64 lower-case "
                              "letters, digits, dots, dashes and underscores.",
                              manifest.id));
    }
    const std::string kind = as_line(required(root, "kind"), "kind", 64);
    if (kind != "game" && kind != "service")
        throw broken_manifest(R"("kind" must be "game" or "service")");
    manifest.kind = kind == "game" ? Manifest::Kind::game : Manifest::Kind::service;
    manifest.version = version_at(root, "version");
    manifest.name = as_translated(required(root, "name"), "name", 200);
    if (manifest.name.in("en").empty())
        throw broken_manifest("\"name\" is empty");
    if (root.contains("description"))
        manifest.description = as_translated(root["description"], "description", 2000);
    if (root.contains("icon") && !root["icon"].is_string())
        throw broken_manifest("\"icon\" must be SVG text");
    manifest.icon = root.value("icon", "");
    manifest.needs = service_list(root, "needs");
    manifest.gives = service_list(root, "gives");
    if (root.contains("places_windows") && !root["places_windows"].is_boolean())
        throw broken_manifest("\"places_windows\" must be true or false");
    manifest.places_windows = root.value("places_windows", false);
    return manifest;
}

bool is_older(const std::string& version, const std::string& other) {
    const Version first = split_version(version);
    const Version second = split_version(other);
    return std::tie(first.numbers, first.is_release, first.suffix) <
           std::tie(second.numbers, second.is_release, second.suffix);
}

} // namespace host
