#include "store/question_bank.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <benchmark/benchmark.h>

namespace millionaire {
namespace {

PackId large_pack(const std::filesystem::path& folder) {
    PackId pack = 0;
    question_store(folder).write([&](kit::Database& database) {
        pack = add_pack(database, "Large", "en");
        QuestionWriter writer(database, pack);
        for (int number = 0; number < 100'000; ++number) {
            LevelledQuestion entry{};
            entry.level = 1 + number % top_level;
            entry.question.text = "Which is question " + std::to_string(number) + '?';
            entry.question.answers = {"This", "That", "The next", "The last"};
            entry.question.solution = {0};
            writer.add(entry);
        }
    });
    return pack;
}

/// The first question costs the most: the whole game is dealt for it, and then it is stored as asked.
void first_question(benchmark::State& state) {
    static const kit::ScratchFolder folder;
    static const PackId pack = large_pack(folder.path());
    QuestionBank bank(folder.path(), {});
    std::uint64_t seed = 0;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(bank.programme(pack, bank.deal(pack, {}, ++seed)).question(1));
}
BENCHMARK(first_question)->Name("Millionaire, drawing a game from 100,000 questions")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace millionaire
