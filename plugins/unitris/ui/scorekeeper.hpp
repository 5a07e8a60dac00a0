#pragma once

#include "store/results.hpp"

#include "kit/store/settings.hpp"
#include "kit/ui/look.hpp"

class wxWindow;

namespace unitris {

/// What outlives a game: its result, the player's name and the mode played last, with the dialogs about them.
class Scorekeeper {
public:
    explicit Scorekeeper(const std::filesystem::path& folder) : settings_(folder), results_(folder) {}

    Mode last_mode() const;
    std::optional<Result> best(Mode mode);
    /// The best first.
    std::vector<Entry> table(Mode mode);

    /// Stores a result and reports it to the launcher. None if it wasn't stored.
    std::optional<Saved> record(Mode mode, const Result& result);

    /// Asks whose an Arcade result is, if it is among the best.
    void ask_name(wxWindow& parent, const kit::Look& look, const Result& result, const Saved& saved);
    void show_table(wxWindow& parent, Mode mode, const std::optional<Saved>& latest);
    void tell_troubles(wxWindow& parent, const kit::Look& look);

private:
    std::string last_name() const;

    kit::Settings settings_;
    Results results_;
};

} // namespace unitris
