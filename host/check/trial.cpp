#include "check/trial.hpp"

#include "check/checks.hpp"
#include "system/output.hpp"

#include <algorithm>

namespace host {

int run_trial(const Folders& folders, const fs::path& file, const std::string& check_id, std::uintptr_t pipe) {
    system::end_plainly_on_crash();
    system::send_output_to(output_of_trial(folders));
    // A plugin's threads may use it until the process ends.
    static const Trial& trial = *new Trial{folders, file, system::ParentPipe(pipe)};
    const auto check = std::ranges::find(all_checks(), check_id, &Check::id);
    if (check == all_checks().end())
        return 1;
    try {
        check->run(trial);
    } catch (const std::exception& error) {
        trial.begin(Step::failed, error.what());
        return 1;
    }
    trial.begin(Step::exiting);
    return 0;
}

} // namespace host
