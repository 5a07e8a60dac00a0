#include "runner/play.hpp"

#include "catalog/find.hpp"
#include "runner/private_copy.hpp"
#include "runner/session.hpp"
#include "system/child.hpp"
#include "system/output.hpp"
#include "system/system.hpp"

#include "kit/base/random.hpp"

#include <iostream>

namespace host {
namespace {

/// To the launcher if there is one, and in words to standard error.
Supervisor::Report reporter(const PlayRequest& request) {
    std::optional<system::ParentPipe> launcher;
    if (request.status_pipe)
        launcher.emplace(*request.status_pipe);
    return [launcher, name = printable(request.game)](const Status& status) {
        if (launcher)
            launcher->write(encode(status));
        if (!status.reason.pattern.empty())
            std::cerr << "dropcade: " + name + ": " + status.reason.english() + '\n';
    };
}

} // namespace

void choose_window_system(const Manifest& manifest) {
    if (manifest.places_windows && !system::use_placeable_windows()) {
        throw Failure(message("It places its own windows, which Wayland allows only through XWayland. Install or "
                              "enable XWayland, or log in to an X11 session."));
    }
}

int play(const Folders& folders, const PlayRequest& request) {
    const Supervisor::Report report = reporter(request);
    Status ending{Status::Kind::finished};
    try {
        if (request.status_pipe)
            system::end_plainly_on_crash();
        const std::shared_future<Catalog> catalog = scan_when_asked(folders);
        Plugin game = plugin_in(find_file(request.game, catalog), folders);
        if (game.manifest.kind != Manifest::Kind::game)
            throw Failure(message("This plugin is a service for games, not a game."));
        choose_window_system(game.manifest);
        // The folders are read for services while the game loads, but only now that the environment is settled.
        const auto scanning = std::async(std::launch::async, [&catalog] { catalog.wait(); });
        SessionSettings settings{chosen_language(kit::Settings(folders.data())),
                                 request.seed.value_or(kit::fresh_seed()), request.arguments,
                                 request.status_pipe.has_value()};
        static Session& session = *new Session(folders, catalog, std::move(game), std::move(settings), report);
        session.run();
    } catch (const std::exception& error) {
        ending = {Status::Kind::failed, reason_of(error)};
    }
    report(ending);
    remove_private_copies();
    return ending.kind == Status::Kind::finished ? 0 : 1;
}

} // namespace host
