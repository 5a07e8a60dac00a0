#pragma once

#include "ui/actions.hpp"
#include "ui/art.hpp"

#include <optional>
#include <vector>

namespace unitris {

/// What the well shows while no block falls: the opening, a pause or a result.
struct Card {
    struct Key {
        wxString name;
        std::optional<double> arrow{}; ///< Drawn in place of the name, at this part of a turn from up.
    };
    /// A control or a block with what it does, or a figure with what it is.
    struct Line {
        wxString text;
        std::vector<Key> keys;
        wxString figure{};
        Block block = Block::none;
    };
    struct Choice {
        wxString text;
        Action action;
    };

    static constexpr std::size_t most_lines = 6;

    wxString heading;
    /// Only the opening offers the modes. It is written straight on the well, with its heading in blocks.
    std::optional<Mode> chosen_mode{};
    wxString figure{};
    wxString note{};
    std::vector<Line> lines{};
    wxString news{};
    /// The first is the default. Two more fit.
    std::vector<Choice> choices{};
    /// What a click beside the choices does.
    Action anywhere = Action::none;
};

void paint_card(kit::Painter& painter, const kit::Box& well, const Card& card, const Theme& theme);

Action action_at(const kit::Point& point, const kit::Box& well, const Card& card);

/// For screen readers.
wxString text_of(const Card& card);

} // namespace unitris
