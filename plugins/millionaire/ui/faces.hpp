#pragma once

// Faces that show words.

#include "ui/art.hpp"

#include <optional>

namespace millionaire {

struct TextFace {
    wxString text;
    double size = 18;
    wxColour colour = colours::white;
    bool bold = false;
    kit::Align align = kit::Align::centre;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const { return text; }
    bool operator==(const TextFace&) const = default;
};

/// A line of small print, on a pane that keeps the studio's lights from crossing it.
struct HintFace {
    wxString text;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const { return text; }
    bool operator==(const HintFace&) const = default;
};

/// A short paragraph on a pane.
struct NoteFace {
    wxString headline;
    wxString text;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const { return headline + '\n' + text; }
    bool operator==(const NoteFace&) const = default;
};

/// The game's name under its emblem.
struct TitleFace {
    wxString name;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const { return name; }
    bool operator==(const TitleFace&) const = default;
};

struct QuestionFace {
    wxString text;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const { return text; }
    bool operator==(const QuestionFace&) const = default;
};

/// What the host has to say while no clock runs.
struct BannerFace {
    wxString headline;
    wxColour colour;
    /// The largest line: what was won.
    wxString prize;
    wxString solution;
    wxString detail;
    /// From 0 to 1 as it falls.
    std::optional<double> confetti;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const BannerFace&) const = default;
};

} // namespace millionaire
