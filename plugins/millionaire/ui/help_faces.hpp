#pragma once

// What the friend and the audience have to say. `played` runs from 0 to 1 as the lifeline plays out.

#include "rules/lifelines.hpp"
#include "ui/art.hpp"

namespace millionaire {

struct FriendFace {
    wxString words;
    double played = 1;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const FriendFace&) const = default;
};

struct AudienceFace {
    Votes votes{};
    std::size_t answers = 0;
    double played = 1;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const AudienceFace&) const = default;
};

} // namespace millionaire
