#include "check/check.hpp"

#include "catalog/find.hpp"
#include "catalog/library.hpp"
#include "check/referee.hpp"
#include "check/report.hpp"
#include "runner/private_copy.hpp"
#include "system/spare_display.hpp"
#include "system/system.hpp"

#include <fstream>
#include <iostream>

namespace host {
namespace {

Check::For kind_of(const fs::path& file) try {
    return read_manifest(file).kind == Manifest::Kind::game ? Check::For::games : Check::For::services;
} catch (const Failure&) {
    return Check::For::games; // The first check says what is wrong.
}

std::string last_lines(const fs::path& file) {
    constexpr std::streamoff most = 800;
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    std::string text;
    if (stream.tellg() > most)
        std::getline(stream.seekg(-most, std::ios::end), text);
    else
        stream.seekg(0);
    return {std::istreambuf_iterator<char>(stream), {}};
}

Verdict try_out(const Check& check, Referee& referee, const Folders& folders) {
    const Folders throwaway = folders.with_data(make_private_folder());
    std::optional<std::string> fault = referee.judge(check.id, throwaway);
    if (!fault && check.id == std::string_view("second-run"))
        fault = referee.judge(check.id, throwaway);

    Verdict verdict{&check, Verdict::Result::passed};
    if (referee.interrupted())
        verdict = {&check, Verdict::Result::skipped, "It was interrupted."};
    else if (fault && check.id == std::string_view("ready") && !system::has_display())
        verdict = {&check, Verdict::Result::skipped,
                   "There is no display, and no Xvfb to make one with. Install Xvfb, or check on a desktop."};
    else if (fault)
        verdict = {&check, Verdict::Result::failed, *fault, last_lines(output_of_trial(throwaway))};
    remove_private_copies();
    return verdict;
}

} // namespace

int check(const Folders& folders, const CheckRequest& request, bool as_json) {
    const fs::path file = find_file(request.plugin, scan_when_asked(folders));
    const Check::For kind = kind_of(file);
    const system::SpareDisplay display;
    // Never destroyed, since a request to quit may come until the process ends.
    static Referee& referee = *new Referee(file, request.patience);
    system::on_quit_request([] { referee.interrupt(); });

    std::vector<Verdict> verdicts;
    std::string obstacle;
    for (const Check& check : all_checks()) {
        if (check.kind != Check::For::all && check.kind != kind)
            continue;
        const Verdict& verdict = verdicts.emplace_back(
            obstacle.empty() ? try_out(check, referee, folders) : Verdict{&check, Verdict::Result::skipped, obstacle});
        if (obstacle.empty() && verdict.result != Verdict::Result::passed && (check.is_needed || referee.interrupted()))
            obstacle = std::string("\"") + check.id + "\" must pass first.";
        if (!as_json)
            print_verdict(std::cout, verdict);
    }
    if (as_json)
        print_json_report(std::cout, file, verdicts);
    else
        print_summary(std::cout, verdicts);
    return all_passed(verdicts) ? 0 : 1;
}

} // namespace host
