#pragma once

// A drill is a program that puts stores, through their real classes, to what disks and crashes do to them.

#include "kit/store/trouble.hpp"

#include <functional>

namespace kit {

struct Visit {
    /// The numbers of the records that were read, and `wrong_record` for each that isn't as it was written.
    std::vector<int> records;
    std::vector<Trouble> troubles;
};

inline constexpr int wrong_record = -1;
/// Records are numbered from 1 to this.
inline constexpr int most_records = 24;

/// Each call opens the store afresh in a folder, as a new start of the game would.
struct DrilledStore {
    std::string file;
    std::function<std::vector<Trouble>(const std::filesystem::path&, int number)> write;
    std::function<Visit(const std::filesystem::path&)> read;
};

/// `Class` is made from a folder. `write` adds a record that follows from its number alone.
template <class Class>
DrilledStore drilled(std::string file, void (*write)(Class&, int number), std::vector<int> (*read)(Class&)) {
    return {std::move(file),
            [write](const std::filesystem::path& folder, int number) {
                Class store(folder);
                write(store, number);
                return store.take_troubles();
            },
            [read](const std::filesystem::path& folder) {
                Class store(folder);
                std::vector<int> records = read(store);
                return Visit{std::move(records), store.take_troubles()};
            }};
}

/// The numbers for which `make` gives these records.
template <class Records, class Make>
std::vector<int> numbers_of(const Records& records, Make make) {
    std::vector<int> numbers;
    for (const auto& record : records) {
        int number = 1;
        while (number <= most_records && !(record == make(number)))
            ++number;
        numbers.push_back(number <= most_records ? number : wrong_record);
    }
    return numbers;
}

/// A text of its own for each number, long enough that a few records fill a page of SQLite's.
inline std::string drill_text(int number) {
    return "Żółć " + std::to_string(number) + std::string(180, '.');
}

/// Defined by each drill.
std::vector<DrilledStore> drilled_stores();

/// Cuts the file short and changes it, at every byte or at a seeded few, and stamps it newer. Throws at a fault.
void damage(const DrilledStore& store, bool every_byte);

} // namespace kit
