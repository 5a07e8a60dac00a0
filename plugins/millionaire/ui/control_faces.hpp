#pragma once

// Faces to press. `lit` is 1 with the keyboard's focus, less under the pointer, and otherwise 0.

#include "rules/lifelines.hpp"
#include "ui/art.hpp"

namespace millionaire {

/// Nothing is drawn for one with no text.
struct ButtonFace {
    wxString text;
    bool live = true;
    bool golden = false;

    void paint(Painter& painter, const Box& box, double lit) const;
    wxString spoken() const { return text; }
    bool operator==(const ButtonFace&) const = default;
};

struct AnswerFace {
    enum class Mark { none, chosen, right, wrong };

    std::size_t answer = 0;
    wxString text;
    bool live = false;
    Mark mark = Mark::none;
    /// Its number in an order; 0 for none.
    int place = 0;
    /// From 0 to 1: how far the mark's colour has paled, and how much of the text shows.
    double flash = 0;
    double opacity = 1;

    void paint(Painter& painter, const Box& box, double lit) const;
    wxString spoken() const;
    bool operator==(const AnswerFace&) const = default;
};

struct LifelineFace {
    Lifeline lifeline = Lifeline::fifty_fifty;
    /// Its name and its key.
    wxString caption;
    bool live = false;
    bool used = false;
    bool playing = false;

    void paint(Painter& painter, const Box& box, double lit) const;
    wxString spoken() const;
    bool operator==(const LifelineFace&) const = default;
};

} // namespace millionaire
