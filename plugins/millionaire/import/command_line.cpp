#include "import/command_line.hpp"

#include <CLI/CLI.hpp>

namespace millionaire::importer {

CommandLine parse_command_line(std::vector<std::string> arguments) {
    CommandLine line;
    CLI::App app("Millionaire's packs of questions, with no display.", "dropcade play millionaire --");
    app.require_subcommand(1);
    // Or a Windows build would take a path that starts with "/" for an option.
    app.allow_windows_style_options(false);

    CLI::App& adding = *app.add_subcommand("import", "Add a file's questions to a pack");
    adding.add_option("FILE", line.file, "CSV, TSV, XLSX, ODS, JSON, Aiken, GIFT or plain text")->required();
    adding.add_option("--pack", line.pack, "The pack to make or add to; by default, the file's name")
        ->type_name("NAME");
    adding.add_flag("--dry-run", line.dry_run, "Say what would be imported, and store nothing");
    adding.add_flag("--json", line.json, "Print the questions and the skipped rows as JSON");
    adding.add_option("--language", line.language, "The pack's; it sets the code page of text that isn't Unicode")
        ->check(CLI::IsMember({"en", "pl"}));
    adding.add_option("--answers-from", line.answers_from, "The number that stands for the first answer")
        ->check(CLI::IsMember({0, 1}));

    CLI::App& saving = *app.add_subcommand("export", "Save a pack as CSV, or a blank template");
    saving.add_option("FILE", line.file, "The CSV file to write")->required();
    saving.add_option("--pack", line.pack, "Without it, the file is a blank template")->type_name("NAME");
    saving.add_option("--language", line.language, "Your spreadsheet program's: en for commas, pl for semicolons")
        ->check(CLI::IsMember({"en", "pl"}));

    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the end.
        app.parse(arguments);
        line.verb = adding.parsed() ? CommandLine::Verb::import : CommandLine::Verb::export_pack;
    } catch (const CLI::Success& help) {
        app.exit(help);
    } catch (const CLI::ParseError& error) {
        throw std::runtime_error(std::string(error.what()) + ". See: dropcade play millionaire -- --help");
    }
    return line;
}

} // namespace millionaire::importer
