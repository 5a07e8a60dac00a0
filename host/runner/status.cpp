#include "runner/status.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <optional>

namespace host {
namespace {

constexpr std::array<std::string_view, 6> kind_names{"ready", "alive", "quitting", "finished", "failed", "not-saved"};

std::optional<Status> decode(const std::string& line) try {
    const auto object = nlohmann::json::parse(line);
    const auto* const name = std::ranges::find(kind_names, object.at("status").get<std::string>());
    if (name == kind_names.end())
        return std::nullopt;
    Message reason{object.at("pattern").get<std::string>(), object.at("values").get<std::vector<std::string>>()};
    // Thousands of places, each filled with a long value, would make a text of hundreds of megabytes.
    if (std::ranges::count(reason.pattern, '{') > StatusDecoder::most_places)
        return std::nullopt;
    return Status{static_cast<Status::Kind>(name - kind_names.begin()), std::move(reason)};
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

} // namespace

std::string encode(const Status& status) {
    const nlohmann::json object{{"status", kind_names.at(static_cast<std::size_t>(status.kind))},
                                {"pattern", status.reason.pattern},
                                {"values", status.reason.values}};
    // The first line break ends whatever else was written to the pipe.
    return '\n' + object.dump() + '\n';
}

std::vector<std::string> LineSplitter::feed(std::string_view bytes) {
    std::vector<std::string> lines;
    for (const char byte : bytes) {
        if (byte != '\n' && line_.size() < longest_line)
            line_ += byte;
        else if (byte == '\n' && !line_.empty())
            lines.push_back(std::exchange(line_, {}));
    }
    return lines;
}

std::vector<Status> StatusDecoder::feed(std::string_view bytes) {
    std::vector<Status> statuses;
    for (const std::string& line : lines_.feed(bytes)) {
        if (std::optional<Status> status = decode(line))
            statuses.push_back(std::move(*status));
    }
    return statuses;
}

} // namespace host
