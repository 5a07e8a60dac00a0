#include "catalog/message.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host {

std::string printable(const std::string& text) {
    using nlohmann::json;
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    std::string valid =
        ascii ? text : json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace)).get<std::string>();
    std::ranges::replace_if(
        valid, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return valid;
}

Message reason_of(const std::exception& error) {
    const auto* failure = dynamic_cast<const Failure*>(&error);
    return failure != nullptr ? failure->reason : Message{"{0}", {printable(error.what())}};
}

} // namespace host
