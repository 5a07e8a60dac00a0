#pragma once

#include "store/tables.hpp"

namespace millionaire::importer {

/// A CSV file that Excel opens with every cell as written, and that imports back unchanged.
class CsvExport {
public:
    /// The header is in the pack's language. The separator is the one that Excel expects in the user's.
    CsvExport(const std::string& pack_language, const std::string& users_language);

    void add(const LevelledQuestion& entry);

    /// With nothing added, it is the blank template.
    const std::string& bytes() const { return bytes_; }

private:
    void add_row(const std::vector<std::string>& cells);

    bool in_polish_;
    char separator_;
    std::string bytes_;
};

/// None if the store has a trouble to tell.
std::optional<std::string> export_csv(kit::Store& store, const Pack& pack, const std::string& users_language);

/// An exported cell without the apostrophe that kept it from being a formula.
std::string_view without_formula_guard(std::string_view cell);

} // namespace millionaire::importer
