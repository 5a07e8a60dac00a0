#include "runner/play.hpp"

#include "catalog/library.hpp"
#include "runner/private_copy.hpp"
#include "runner/session.hpp"
#include "system/child.hpp"
#include "system/system.hpp"

#include "kit/base/random.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <iostream>

namespace host {
namespace {

Plugin game_in_file(const fs::path& file, const Folders& folders) {
    const bool lies_loose = std::ranges::any_of(folders.plugins(), [&](const fs::path& folder) {
        std::error_code ignored;
        return fs::equivalent(folder, file.parent_path(), ignored);
    });
    Plugin game{file, read_manifest(file), !lies_loose};
    if (game.manifest.kind != Manifest::Kind::game)
        throw Failure(message("This plugin is a service for games, not a game."));
    return game;
}

/// An id never means a file in the working directory.
Plugin find_game(const std::string& name, const Folders& folders, const std::shared_future<Catalog>& scanning) {
    const fs::path file = kit::to_path(name);
    if (file.has_parent_path())
        return game_in_file(fs::absolute(file), folders);
    const Catalog& catalog = scanning.get();
    for (const Plugin& game : catalog.games) {
        if (boost::iequals(game.manifest.id, name))
            return game;
    }
    if (is_named_like_library(file))
        return game_in_file(fs::absolute(file), folders);
    for (const Problem& problem : catalog.problems) {
        if (problem.id == name || kit::to_utf8(problem.file.stem()) == name)
            throw Failure(problem.reason);
    }
    throw Failure(message("There is no game with this id. \"dropcade list\" shows those there are."));
}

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

int play(const Folders& folders, const PlayRequest& request) {
    const Supervisor::Report report = reporter(request);
    Status ending{Status::Kind::finished};
    try {
        // A game given by its file loads while the folders are read for its services.
        std::shared_future<Catalog> catalog = std::async(std::launch::async, scan, folders.plugins());
        Plugin game = find_game(request.game, folders, catalog);
        if (game.manifest.places_windows && !system::use_placeable_windows()) {
            throw Failure(message("It places its own windows, which Wayland allows only through XWayland. Install or "
                                  "enable XWayland, or log in to an X11 session."));
        }
        SessionSettings settings{chosen_language(kit::Settings(folders.data())),
                                 request.seed.value_or(kit::fresh_seed()), request.arguments,
                                 request.status_pipe.has_value()};
        static Session& session =
            *new Session(folders, std::move(catalog), std::move(game), std::move(settings), report);
        session.run();
    } catch (const std::exception& error) {
        ending = {Status::Kind::failed, reason_of(error)};
    }
    report(ending);
    remove_private_copies();
    return ending.kind == Status::Kind::finished ? 0 : 1;
}

} // namespace host
