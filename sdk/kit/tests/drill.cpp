// The settings of the host and of every game, and the shared volume, are all of this one class.
#include "kit/testing/drill.hpp"

#include "kit/store/settings.hpp"

namespace {

void set_one(kit::Settings& settings, int number) {
    settings.set(std::to_string(number), kit::drill_text(number));
}

std::vector<int> get_all(kit::Settings& settings) {
    std::vector<std::string> values;
    for (int number = 1; number <= kit::most_records; ++number) {
        if (std::string value = settings.text(std::to_string(number)); !value.empty())
            values.push_back(std::move(value));
    }
    return kit::numbers_of(values, kit::drill_text);
}

} // namespace

std::vector<kit::DrilledStore> kit::drilled_stores() {
    return {drilled("settings.sqlite3", set_one, get_all)};
}
