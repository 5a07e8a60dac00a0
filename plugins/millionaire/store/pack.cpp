#include "store/pack.hpp"

#include <boost/algorithm/string/split.hpp>
#include <boost/crc.hpp>

#include <stdexcept>

namespace millionaire {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    boost::split(parts, text, [separator](char letter) { return letter == separator; });
    return parts;
}

/// The cells are the subject, the question, its answers with the right or earliest one first, and the explanation.
Question parse_question(const std::string& line, int level) {
    const std::vector<std::string> cells = split(line, '\t');
    Question question;
    if (cells.size() > 3) {
        question = {cells[0], cells[1], {cells.begin() + 2, cells.end() - 1}, {0}, cells.back()};
        if (level == ordering_level)
            question.solution = all_answers(question);
    }
    if (!is_playable(question, level))
        throw std::runtime_error("not a question: " + line);
    return question;
}

std::string file_name(const std::string& language, int level) {
    const std::string number = (level < 10 ? "0" : "") + std::to_string(level);
    return "questions/" + language + (level == ordering_level ? "/ordering" : "/level-" + number) + ".tsv";
}

} // namespace

std::int64_t BuiltInPack::revision() const {
    boost::crc_32_type checksum;
    for (const auto& [level, bytes] : files)
        checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

std::vector<LevelledQuestion> BuiltInPack::questions() const {
    std::vector<LevelledQuestion> all;
    for (const auto& [level, bytes] : files) {
        const std::string_view below_header = bytes.substr(bytes.find('\n') + 1);
        for (const std::string& line : split(below_header, '\n')) {
            if (!line.empty())
                all.push_back({level, parse_question(line, level)});
        }
    }
    return all;
}

BuiltInPack built_in_pack(const kit::Assets& assets, const std::string& language) {
    BuiltInPack pack{assets.contains(file_name(language, 1)) ? language : "en", {}};
    for (int level = ordering_level; level <= top_level; ++level)
        pack.files[level] = assets.at(file_name(pack.language, level));
    return pack;
}

} // namespace millionaire
