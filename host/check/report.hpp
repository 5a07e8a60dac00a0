#pragma once

#include "check/checks.hpp"

#include <ostream>

namespace host {

struct Verdict {
    enum class Result { passed, failed, skipped };

    const Check* check;
    Result result;
    std::string reason = {}; ///< Why it failed or was skipped.
    std::string output = {}; ///< The last that a failed plugin printed or logged.
};

/// Not if any was skipped.
bool all_passed(const std::vector<Verdict>& verdicts);

void print_verdict(std::ostream& out, const Verdict& verdict);
void print_summary(std::ostream& out, const std::vector<Verdict>& verdicts);
void print_json_report(std::ostream& out, const fs::path& file, const std::vector<Verdict>& verdicts);

} // namespace host
