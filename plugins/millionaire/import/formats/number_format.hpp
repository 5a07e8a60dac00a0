#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace millionaire::importer {

/// An Excel number format, such as "0.00%" or "d mmmm yyyy", which turns a cell's value into what its author saw.
class NumberFormat {
public:
    explicit NumberFormat(std::string_view code = {});
    /// One that a workbook names by its number alone.
    static NumberFormat built_in(std::size_t id);

    struct Spelling {
        bool is_polish = false;
        /// Dates count from 1904, as in old Mac workbooks.
        bool from_1904 = false;
    };
    std::string show(double value, const Spelling& spelling) const;

private:
    struct Part {
        /// 'y', 'm', 'd', 'h', 'n' (minutes), 's', 'a' (AM/PM), '0' (the number), or '"' for text that stays.
        char kind;
        std::string text;
    };

    void take_part(std::string_view& code);
    bool has(char kind) const;
    std::string show_date(double days, const Spelling& spelling) const;

    std::vector<Part> parts_;
    bool is_percentage_ = false;
    /// "[h]": hours go past 23.
    bool is_duration_ = false;
};

} // namespace millionaire::importer
