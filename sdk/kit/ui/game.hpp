#pragma once

#include "kit/base/command.hpp"
#include "kit/ui/app.hpp"

#include <dropcade/dropcade.h>

#include <filesystem>

namespace kit {

/// A game opens its first window in its constructor and calls kit::quit() when the player is done. The host can end
/// it at any moment in the same way, so what must be saved on the way out is saved in its destructor.
class Game {
public:
    Game() = default;
    virtual ~Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
};

/// The host of the running game.
const dropcade_host& host();

std::filesystem::path data_folder();

/// One line for the launcher to show beside the game.
void report_result(const wxString& line);

/// Null where there is none.
template <class Table>
const Table* service(const char* id) {
    return static_cast<const Table*>(host().get_service(&host(), id));
}

namespace detail {
const dropcade_plugin* plugin_for(const char* name, std::unique_ptr<Game> (*make)(), RunCommand command);
}

} // namespace kit

/// Makes this library a game: DROPCADE_GAME("hello", hello::Game)
#define DROPCADE_GAME(name, Type) DROPCADE_GAME_WITH_COMMAND(name, Type, nullptr)

/// The same, for a game that runs a kit::RunCommand instead when it is given arguments.
#define DROPCADE_GAME_WITH_COMMAND(name, Type, command)                                                                \
    const dropcade_plugin* DROPCADE_CALL dropcade_entry() {                                                            \
        const auto make = []() -> std::unique_ptr<kit::Game> { return std::make_unique<Type>(); };                     \
        return kit::detail::plugin_for(name, make, command);                                                           \
    }
