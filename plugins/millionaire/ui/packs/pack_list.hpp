#pragma once

#include "store/shelf.hpp"
#include "ui/faces.hpp"
#include "ui/menus.hpp"

namespace millionaire {

struct PackFace {
    wxString name;
    wxString contents;
    bool live = true;

    void paint(Painter& painter, const Box& box, double lit) const;
    wxString spoken() const { return name + "; " + contents; }
    bool operator==(const PackFace&) const = default;
};

/// The packs to choose from, a page at a time, and the ways to get another.
class PackList : public Menu {
public:
    struct Handlers {
        std::function<void(PackId)> open;
        Command import;
        Command paste;
        Command write;
        Command save_template;
        Command back;
    };

    /// It opens at the pack `chosen`.
    PackList(wxWindow* parent, Shelf& shelf, std::optional<PackId> chosen, const Handlers& handlers);

private:
    static constexpr std::size_t page_size = 7;

    std::size_t pages() const { return (packs_.size() + page_size - 1) / page_size; }
    void show_page_of(std::size_t pack);

    Shelf& shelf_;
    /// The built-in one is the last.
    std::vector<Pack> packs_;
    std::size_t first_ = 0;

    std::array<Control<PackFace>*, page_size> rows_{};
    Sign<TextFace>* page_number_ = nullptr;
};

} // namespace millionaire
