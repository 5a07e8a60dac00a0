#pragma once

#include "kit/store/store.hpp"

#include <map>

namespace kit {

/// Choices to remember, in a folder's settings.sqlite3. One that can't be saved still holds until the game ends.
class Settings {
public:
    explicit Settings(const std::filesystem::path& folder);

    std::string text(const std::string& key, const std::string& otherwise = {}) const;
    /// `otherwise` also stands in for a stored number outside low..high.
    int number(const std::string& key, int otherwise, int low, int high) const;

    void set(const std::string& key, const std::string& value);
    void set(const std::string& key, int value) { set(key, std::to_string(value)); }

    std::vector<Trouble> take_troubles() { return store_.take_troubles(); }

private:
    Store store_;
    std::map<std::string, std::string> values_;
};

} // namespace kit
