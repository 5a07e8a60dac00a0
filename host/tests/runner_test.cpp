#include "runner/game_log.hpp"
#include "runner/records.hpp"
#include "runner/status.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace host {
namespace {

RC_GTEST_PROP(StatusPipe, CarriesAStatusInAnyPiecesPastAnyNoise, (const std::string& noise, const std::string& value)) {
    const Status sent{Status::Kind::failed, message("{0}", value)};
    const std::string bytes = noise + encode(sent);
    const std::size_t cut = *rc::gen::inRange<std::size_t>(0, bytes.size());
    StatusDecoder decoder;
    RC_ASSERT(decoder.feed(bytes.substr(0, cut)).empty());
    RC_ASSERT(decoder.feed(bytes.substr(cut)) == std::vector{sent});
}

TEST(StatusPipe, SkipsALineThatNeverEnds) {
    StatusDecoder decoder;
    decoder.feed(std::string(LineSplitter::longest_line * 3, '['));
    EXPECT_EQ(decoder.feed(encode({Status::Kind::ready})), std::vector{Status{Status::Kind::ready}});
}

TEST(Log, KeepsItsStartAndEndWithinTheLimit) {
    const kit::ScratchFolder folder;
    GameLog log(folder / "logs/game.log");
    log.write("first\n");
    for (int count = 0; count < 3000; ++count)
        log.write(std::string(1000, 'x'));
    log.write("last\n");
    const std::string kept = kit::read_bytes(folder / "logs/game.log");
    EXPECT_LE(kept.size(), GameLog::limit);
    EXPECT_TRUE(kept.starts_with("first\n") && kept.ends_with("last\n"));
}

TEST(PlayRecords, AddUpTimeAndCutALongResultBetweenCharacters) {
    const kit::ScratchFolder folder;
    Records records(Folders({}, kit::to_utf8(folder.path())));
    records.add_time("dice", std::chrono::seconds(2));
    records.set_result("dice", "a\n" + std::string(197, 'b') + "żż");
    records.add_time("dice", std::chrono::seconds(3));
    const PlayRecord record = records.all().at("dice");
    EXPECT_EQ(record.time_played, std::chrono::seconds(5));
    EXPECT_EQ(record.result, "a " + std::string(197, 'b'));
    EXPECT_GT(record.last_played, std::chrono::sys_days(std::chrono::year(2020) / 1 / 1));
}

} // namespace
} // namespace host
