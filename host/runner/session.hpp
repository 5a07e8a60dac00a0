#pragma once

#include "catalog/catalog.hpp"
#include "runner/game_log.hpp"
#include "runner/supervisor.hpp"

#include <future>
#include <list>

namespace host {

struct SessionSettings {
    std::string language;
    std::uint64_t seed = 0;
    std::vector<std::string> arguments;
    /// Whether standard output and error go to the log, rather than to a terminal.
    bool captures_output = false;
};

/// The host's side of the ABI, for one game and the services that it asks for.
/// Plugins keep pointers into it until the process ends, so it is never destroyed.
class Session {
public:
    Session(Folders folders, std::shared_future<Catalog> catalog, Plugin game, SessionSettings settings,
            Supervisor::Report report);

    /// Loads the game and plays it. Throws why it couldn't be played.
    void run();

    /// Has the providers bring their threads to rest, and loads no more. One that hangs is not waited for long.
    void stop_services();

    /// The table to hand to a plugin, with its own data folder.
    const dropcade_host* host_for(const Plugin& plugin);

private:
    /// What one plugin is handed.
    struct Host : dropcade_host {
        Session* session;
        std::string id;
        std::string folder;
    };

    static Session& of(const dropcade_host* host) { return *static_cast<const Host*>(host)->session; }
    void log(const std::string& id, int level, const std::string& line);
    const void* service(const std::string& id);

    Folders folders_;
    std::shared_future<Catalog> catalog_;
    Plugin game_;
    SessionSettings settings_;
    std::vector<const char*> arguments_;
    GameLog log_;
    Supervisor supervisor_;

    /// Recursive, since a service may ask for another while it starts.
    std::recursive_mutex services_mutex_;
    std::list<Host> hosts_;
    std::map<std::string, std::pair<dropcade_plugin, const dropcade_host*>> providers_;
    std::map<std::string, const void*> services_;
    bool services_stopped_ = false;

    std::mutex error_mutex_;
    std::string last_error_;
};

} // namespace host
