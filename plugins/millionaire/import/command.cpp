#include "import/command.hpp"

#include "import/command_line.hpp"
#include "import/export.hpp"
#include "import/report.hpp"

#include "kit/store/safe_file.hpp"

#include <iostream>

namespace millionaire::importer {
namespace {

std::string in_words(const std::vector<kit::Trouble>& troubles) {
    std::string words;
    for (const kit::Trouble& trouble : troubles) {
        const std::string file = kit::to_utf8(trouble.file);
        if (trouble.kind == kit::Trouble::Kind::damaged)
            words += "The stored questions were damaged (" + trouble.cause + "), and are kept as " + file + ". ";
        else if (trouble.kind == kit::Trouble::Kind::too_new)
            words += "A newer version of the game wrote " + file + ". ";
        else
            words += file + " can't be used: " + trouble.cause + ". ";
    }
    return words;
}

std::string why_nothing_is_usable(const Draft& draft) {
    const Reading& reading = draft.reading;
    if (reading.skipped.empty())
        return "The file has a header, and no questions below it.";
    const Skipped& example =
        reading.first_unsettled() != nullptr ? *reading.first_unsettled() : reading.skipped.front();
    return "No question is usable. Line " + std::to_string(example.line) + ": " + reason_in_full(example, draft.layout);
}

void fill_report(const CommandLine& line, const kit::Command& command, Report& report) {
    const Source source = load_source(kit::to_path(line.file));
    report.pack = trimmed(line.pack).empty() ? source.name : std::string(trimmed(line.pack));
    kit::Store store = question_store(command.data_folder);

    Wishes wishes = line.language.empty() ? wishes_for(report.pack, store.read(users_packs), command.language)
                                          : Wishes{line.language, true};
    if (line.answers_from)
        wishes.style = line.answers_from == 0 ? KeyStyle::from_0 : KeyStyle::from_1;

    Progress progress(command.quit_requested);
    const bool needs_questions = line.json || line.dry_run;
    Draft& draft = report.draft.emplace((needs_questions ? make_draft : open_draft)(source, wishes, progress));
    for (const Message& note : draft.notes())
        std::cerr << "Note: " << note.english() << '\n';

    std::optional<Saved> saved = line.dry_run ? std::nullopt : save_draft(draft, report.pack, store, progress);
    const std::string troubles = in_words(store.take_troubles());
    if (!saved && !line.dry_run)
        throw std::runtime_error(troubles + "Nothing was added.");
    if (!troubles.empty())
        std::cerr << "Note: " << troubles << '\n';
    if (saved && !needs_questions)
        draft.reading = std::move(saved->reading);
    if (draft.reading.lines.empty())
        throw std::runtime_error(why_nothing_is_usable(draft));
    if (saved)
        report.added = saved->added;
}

void run_import(const CommandLine& line, const kit::Command& command) {
    Report report;
    try {
        fill_report(line, command, report);
    } catch (const std::runtime_error& error) {
        report.error = error.what();
    }
    (line.json ? print_json : print_text)(std::cout, report);
    std::cout.flush();
    if (!report.error.empty())
        throw std::runtime_error(report.error);
}

void run_export(const CommandLine& line, const kit::Command& command) {
    const std::filesystem::path file = std::filesystem::absolute(kit::to_path(line.file));
    if (line.pack.empty() && std::filesystem::exists(file)) {
        throw std::runtime_error(line.file + " exists, and a blank template would wipe it. Choose another name, or "
                                             "say with --pack which questions to export.");
    }
    const std::string& language = line.language.empty() ? command.language : line.language;
    std::optional<std::string> bytes = CsvExport(language, language).bytes();
    if (!line.pack.empty()) {
        kit::Store store = question_store(command.data_folder);
        const std::vector<Pack> packs = store.read(users_packs);
        const auto pack = std::ranges::find(packs, line.pack, &Pack::name);
        bytes = pack != packs.end() ? export_csv(store, *pack, language) : std::nullopt;
        if (!bytes) {
            std::string names;
            for (const Pack& each : packs)
                names += (names.empty() ? " There are: \"" : ", \"") + each.name + '"';
            throw std::runtime_error(in_words(store.take_troubles()) + "There is no pack \"" + line.pack + "\"." +
                                     names);
        }
    }
    kit::replace_file(file, *bytes);
    std::cout << "Saved " << line.file << std::endl;
}

} // namespace

void run_command(const kit::Command& command) {
    const CommandLine line = parse_command_line(command.arguments);
    if (line.verb == CommandLine::Verb::import)
        run_import(line, command);
    else if (line.verb == CommandLine::Verb::export_pack)
        run_export(line, command);
}

} // namespace millionaire::importer
