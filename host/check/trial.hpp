#pragma once

// One check, in a process of its own. It tells the referee each step before it takes it, so that a crash or a hang
// can be put down to that step.

#include "catalog/folders.hpp"
#include "system/child.hpp"

namespace host {

enum class Step : char {
    reading = 'r',
    finding_libraries = 'f',
    loading = 'l',
    providing = 'g',
    starting = 's',
    starting_to_quit = 'e',
    playing = 'p',
    answering = 'a',
    asking_to_quit = 'k',
    quitting = 'q',
    after_run = 'z',
    /// The check has passed, if the process now exits cleanly.
    exiting = 'x',
    /// The check has failed; the reason follows on the same line.
    failed = '!',
};

struct Trial {
    Folders folders;
    fs::path file;
    system::ParentPipe referee;

    /// Any thread.
    void begin(Step step, const std::string& detail = {}) const {
        referee.write(static_cast<char>(step) + printable(detail) + '\n');
    }
};

/// Where a trial's process puts what it prints.
inline fs::path output_of_trial(const Folders& folders) {
    return folders.data() / "output.txt";
}

/// Gives the exit status.
int run_trial(const Folders& folders, const fs::path& file, const std::string& check_id, std::uintptr_t pipe);

} // namespace host
