#include "runner/status.hpp"

#include "kit/testing/fuzz.hpp"

void kit::fuzz(std::string_view bytes) {
    using host::Status;
    host::StatusDecoder decoder;
    for (const Status& status : decoder.feed(bytes)) {
        fuzz_check(host::StatusDecoder().feed(encode(status)) == std::vector{status}, "a status can be sent again");
        fuzz_check(status.reason.english().size() <= host::StatusDecoder::most_places * bytes.size(),
                   "a reason is at most a few times as long as its line");
    }
    const std::vector<Status> after = decoder.feed(encode(Status{Status::Kind::finished}));
    fuzz_check(!after.empty() && after.back().kind == Status::Kind::finished, "no noise hides the next status");
}
