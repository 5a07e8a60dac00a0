#include "check/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

namespace host {
namespace {

using Result = Verdict::Result;

const char* word_for(Result result) {
    return std::array{"passed", "failed", "skipped"}.at(static_cast<std::size_t>(result));
}

} // namespace

bool all_passed(const std::vector<Verdict>& verdicts) {
    return std::ranges::all_of(verdicts, [](const Verdict& verdict) { return verdict.result == Result::passed; });
}

void print_verdict(std::ostream& out, const Verdict& verdict) {
    constexpr std::string_view indent = "         ";
    const bool failed = verdict.result == Result::failed;
    out << std::left << std::setw(indent.size()) << (failed ? "FAILED" : word_for(verdict.result)) << std::setw(18)
        << verdict.check->id << (verdict.result == Result::skipped ? verdict.reason : verdict.check->claim) << '\n';
    if (failed)
        out << indent << verdict.reason << '\n' << indent << "To mend it: " << verdict.check->advice << '\n';
    std::istringstream output(verdict.output);
    for (std::string line; std::getline(output, line);)
        out << indent << "| " << printable(line) << '\n';
    out.flush();
}

void print_summary(std::ostream& out, const std::vector<Verdict>& verdicts) {
    out << (all_passed(verdicts) ? "\nIt passes: " : "\nIt has not passed: ");
    for (const Result result : {Result::passed, Result::failed, Result::skipped})
        out << std::ranges::count(verdicts, result, &Verdict::result) << ' ' << word_for(result)
            << (result == Result::skipped ? ".\n" : ", ");
}

void print_json_report(std::ostream& out, const fs::path& file, const std::vector<Verdict>& verdicts) {
    using Json = nlohmann::ordered_json;
    Json report{{"path", kit::to_utf8(file)}, {"passed", all_passed(verdicts)}, {"checks", Json::array()}};
    for (const Verdict& verdict : verdicts) {
        Json& entry =
            report["checks"].emplace_back(Json{{"id", verdict.check->id}, {"result", word_for(verdict.result)}});
        if (verdict.result != Result::passed)
            entry["reason"] = verdict.reason;
        if (verdict.result == Result::failed)
            entry.update({{"advice", verdict.check->advice}, {"output", verdict.output}});
    }
    out << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

} // namespace host
