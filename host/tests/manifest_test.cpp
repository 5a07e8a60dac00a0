#include "catalog/manifest.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace host {
namespace {

using testing::HasSubstr;

/// A later key replaces an earlier one.
std::string manifest_with(const std::string& keys) {
    return R"({"id": "dice", "kind": "game", "version": "1.2", "abi": "1.0", "name": "Dice", )" + keys + "}";
}

std::string reason_for(const std::string& json) try {
    parse_manifest(json);
    return "accepted";
} catch (const Failure& failure) {
    return failure.what();
}

TEST(Manifest, ReadsEveryKeyAndIgnoresUnknownOnes) {
    const Manifest manifest = parse_manifest(manifest_with(
        R"("name": {"en": "Dice", "pl": "Kości"}, "description": {"de": "Würfel"}, "icon": "<svg/>", "needs": ["a/1"],
           "gives": ["b/2"], "places_windows": true, "from_the_future": [1])"));
    EXPECT_EQ(manifest.name.in("pl"), "Kości");
    EXPECT_EQ(manifest.name.in("fr"), "Dice");
    EXPECT_EQ(manifest.description.in("en"), "Würfel");
    EXPECT_EQ(manifest.icon, "<svg/>");
    EXPECT_THAT(manifest.needs, testing::ElementsAre("a/1"));
    EXPECT_THAT(manifest.gives, testing::ElementsAre("b/2"));
    EXPECT_TRUE(manifest.places_windows);
}

TEST(Manifest, TakesAByteOrderMark) {
    EXPECT_EQ(reason_for("\xEF\xBB\xBF" + manifest_with(R"("x": 0)")), "accepted");
}

TEST(Manifest, NamesWhatIsWrong) {
    EXPECT_THAT(reason_for("{\n\"id\" 1}"), HasSubstr("line 2"));
    EXPECT_THAT(reason_for("[]"), HasSubstr("must be a JSON object"));
    EXPECT_THAT(reason_for(R"({"abi": "1.0"})"), HasSubstr(R"("id" is missing)"));
    EXPECT_THAT(reason_for(R"({"abi": "2.0"})"), HasSubstr("Update Dropcade"));
    EXPECT_THAT(reason_for(R"({"abi": "0.9"})"), HasSubstr("older Dropcade"));
    for (const std::string bad : {R"("kind": "toy")", R"("version": 1)", R"("version": "new")", R"("name": {})",
                                  R"("needs": "a/1")", R"("icon": 1)", R"("places_windows": "yes")"})
        EXPECT_THAT(reason_for(manifest_with(bad)), HasSubstr(bad.substr(0, bad.find(':'))));
}

TEST(Manifest, RefusesAnIdThatIsNoSafeFileNameOnBothSystems) {
    for (const std::string id : {"", ".", "..", "a/b", "a\\\\b", "c:", "Dice", "a b", "nul", "com1.x", "a.", "-a", "ż"})
        EXPECT_THAT(reason_for(manifest_with(R"("id": ")" + id + '"')), HasSubstr("no safe file name")) << id;
    for (const std::string id : {"2048", "org.example.dice", "console", "my_game-2"})
        EXPECT_EQ(reason_for(manifest_with(R"("id": ")" + id + '"')), "accepted") << id;
}

TEST(Manifest, KeepsControlCharactersOutOfNames) {
    EXPECT_EQ(parse_manifest(manifest_with(R"("name": "a\u001b[2J\nb")")).name.in("en"), "a [2J b");
}

TEST(Manifest, SurvivesTheDeepestNestingThatFits) {
    EXPECT_EQ(reason_for(manifest_with(R"("x": )" + std::string(130'000, '[') + std::string(130'000, ']'))),
              "accepted");
}

RC_GTEST_PROP(Manifest, AnyEditGivesAManifestOrAReason, (std::size_t place, const std::string& text)) {
    std::string json = manifest_with(R"("needs": ["a/1"], "description": {"en": "Roll"})");
    json.replace(place % json.size(), 1, text.substr(0, 3));
    const std::string reason = reason_for(json);
    RC_ASSERT(reason == "accepted" || reason.ends_with('.'));
}

TEST(Versions, CompareByNumber) {
    const std::vector<std::string> rising{"0.9", "1.0-beta", "1.0-rc", "1.0", "1.0.1", "1.2", "1.10", "10"};
    for (std::size_t a = 0; a < rising.size(); ++a) {
        for (std::size_t b = 0; b < rising.size(); ++b)
            EXPECT_EQ(is_older(rising[a], rising[b]), a < b) << rising[a] << ' ' << rising[b];
    }
    EXPECT_FALSE(is_older("1", "1.0.0"));
}

} // namespace
} // namespace host
