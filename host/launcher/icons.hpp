#pragma once

#include "catalog/catalog.hpp"
#include "system/child.hpp"

#include <wx/bmpbndl.h>
#include <wx/event.h>

#include <thread>

namespace host {

/// The games' icons. A few lines of SVG can keep wxWidgets drawing for minutes or take all memory, so each is drawn
/// once, by a process of its own, into a PNG file in the user's cache.
class Icons : public wxEvtHandler {
public:
    explicit Icons(std::function<void()> on_drawn) : on_drawn_(std::move(on_drawn)) {}
    ~Icons() override;

    /// A stand-in until the icon has been drawn, and if it can't be.
    wxBitmapBundle of(const Plugin& game);

private:
    struct Job {
        fs::path game;
        fs::path picture;
    };

    void start_next();
    void finish(const fs::path& picture);

    std::function<void()> on_drawn_;
    std::map<fs::path, wxBitmapBundle> pictures_;
    std::vector<Job> waiting_;
    std::optional<system::Child> drawer_;
    std::jthread waiter_;
};

/// The launcher's option that makes it that process, and what it then does.
inline constexpr const char* draw_icon_option = "--draw-icon";
void draw_icon(const fs::path& game);

} // namespace host
