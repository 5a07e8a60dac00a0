#pragma once

#include "check/trial.hpp"

namespace host {

/// The one way in which a playthrough differs from: start, play for a moment, be asked to quit.
enum class Twist {
    none,
    stop_when_ready,
    quit_early,
    quit_twice,
    ping,
    unwritable_data,
    no_services,
    unknown_language,
    longer_structs,
};

/// Runs a game, or asks a service plugin for its tables, in the real host with a twist. Once in a process.
void play_through(const Trial& trial, Twist twist);

} // namespace host
