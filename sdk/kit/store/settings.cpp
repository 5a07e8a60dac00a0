#include "kit/store/settings.hpp"

#include <charconv>

namespace kit {

Settings::Settings(const std::filesystem::path& folder)
    : store_(folder / "settings.sqlite3", {"CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)"}) {
    values_ = store_.read([](Database& database) {
        std::map<std::string, std::string> values;
        for (Statement rows = database.query("SELECT key, value FROM settings"); rows.next();)
            values.emplace(rows.text(0), rows.text(1));
        return values;
    });
}

std::string Settings::text(const std::string& key, const std::string& otherwise) const {
    const auto found = values_.find(key);
    return found == values_.end() ? otherwise : found->second;
}

int Settings::number(const std::string& key, int otherwise, int low, int high) const {
    const std::string digits = text(key);
    int value = otherwise;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value < low || value > high ? otherwise : value;
}

void Settings::set(const std::string& key, const std::string& value) {
    if (values_.contains(key) && values_[key] == value)
        return;
    values_[key] = value;
    store_.write([&](Database& database) { database.run("REPLACE INTO settings VALUES (?, ?)", key, value); });
}

} // namespace kit
