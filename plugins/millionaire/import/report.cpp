#include "import/report.hpp"

#include <nlohmann/json.hpp>

namespace millionaire::importer {
namespace {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8.
std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json json_of(const LevelledQuestion& entry, std::size_t line) {
    const Question& question = entry.question;
    Json json{{"text", question.text}};
    if (question.is_ordering()) {
        for (const std::size_t place : question.solution)
            json["order"].push_back(question.answers[place]);
    } else {
        json["correct"] = question.answers[question.solution.front()];
        for (const std::size_t place : all_answers(question)) {
            if (place != question.solution.front())
                json["wrong"].push_back(question.answers[place]);
        }
    }
    if (entry.level > ordering_level)
        json["level"] = entry.level;
    if (!question.subject.empty())
        json["category"] = question.subject;
    if (!question.explanation.empty())
        json["explanation"] = question.explanation;
    json["line"] = line;
    return json;
}

/// One item a line, written as it is made: a million of them needn't be held twice. `item` gives null for none.
void print_list(std::ostream& out, const char* name, std::size_t count, const std::function<Json(std::size_t)>& item) {
    out << '"' << name << "\": [";
    const char* separator = "\n  ";
    for (std::size_t index = 0; index < count; ++index) {
        if (const Json json = item(index); !json.is_null())
            out << std::exchange(separator, ",\n  ") << dumped(json);
    }
    out << "],\n";
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace

std::string reason_in_full(const Skipped& skipped, const Layout& layout) {
    if (!skipped.is_unsettled)
        return skipped.reason.english();
    if (layout.columns_of(Role::right).empty())
        return skipped.reason.english() +
               " Name the columns in a first row, such as: question,correct,wrong,wrong,wrong";
    return skipped.reason.english() + " Use --answers-from 0 or --answers-from 1 if it is a number that counts the "
                                      "answers, or give the right answers as letters.";
}

void print_text(std::ostream& out, const Report& report) {
    if (!report.draft)
        return;
    const Reading& reading = report.draft->reading;
    if (reading.lines.empty() && reading.skipped.empty())
        return;
    for (const Skipped& skipped : reading.skipped)
        out << "Skipped line " << skipped.line << ": " << reason_in_full(skipped, report.draft->layout) << '\n';
    out << counted(reading.lines.size(), "usable question") << ", " << reading.skipped.size() << " skipped.\n";
    if (!report.added) {
        out << "Nothing was added.\n";
        return;
    }
    out << "Added " << counted(*report.added, "question") << " to the pack \"" << report.pack << '"';
    if (const std::size_t held = reading.lines.size() - *report.added; held > 0)
        out << ", which already had " << held;
    out << ".\n";
}

void print_json(std::ostream& out, const Report& report) {
    const Reading nothing;
    const Reading& reading = report.draft ? report.draft->reading : nothing;
    out << '{';
    for (const bool ordering : {false, true}) {
        print_list(out, ordering ? "ordering" : "questions", reading.questions.size(), [&](std::size_t index) {
            const LevelledQuestion& entry = reading.questions[index];
            return entry.question.is_ordering() == ordering ? json_of(entry, reading.lines[index]) : Json();
        });
    }
    print_list(out, "skipped", reading.skipped.size(), [&](std::size_t index) {
        const Skipped& skipped = reading.skipped[index];
        return Json{
            {"line", skipped.line}, {"reason", reason_in_full(skipped, report.draft->layout)}, {"text", skipped.text}};
    });

    Json rest{{"added", report.added.value_or(0)}};
    if (report.draft) {
        rest["pack"] = report.pack;
        rest["language"] = report.draft->language;
        rest["notes"] = Json::array();
        for (const Message& note : report.draft->notes())
            rest["notes"].push_back(note.english());
    }
    if (!report.error.empty())
        rest["error"] = report.error;
    out << dumped(rest).substr(1) << '\n';
}

} // namespace millionaire::importer
