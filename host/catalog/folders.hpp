#pragma once

#include "catalog/message.hpp"

namespace host {

/// Absolute, with no dots and no separator at the end.
fs::path tidy_folder(const fs::path& folder);

/// Where plugins are looked for and data is kept. All paths are absolute.
class Folders {
public:
    /// From the options --plugins and --data; `data` is empty if not given.
    Folders(const std::vector<std::string>& plugins, const std::string& data);

    /// Those given, the user's, the installed one. The earlier wins.
    const std::vector<fs::path>& plugins() const { return plugins_; }
    static fs::path user_plugins();

    const fs::path& data() const { return data_; }
    fs::path data_of(const std::string& id) const { return data_ / "games" / id; }
    fs::path log_of(const std::string& id) const { return data_ / "logs" / (id + ".log"); }

    Folders with_data(fs::path data) const;

    /// A command's words, and then the options that give its process these folders.
    std::vector<std::string> with_options(std::vector<std::string> words = {}) const;

private:
    std::vector<fs::path> plugins_;
    fs::path data_;
    std::vector<std::string> plugin_options_;
};

} // namespace host
