// What lies inside the envelope, which is sealed anew so that no checksum stops the fuzzer.
#include "rules/steps.hpp"
#include "store/ranking.hpp"
#include "store/saved_games.hpp"

#include "kit/testing/fuzz.hpp"
#include "kit/testing/scratch_folder.hpp"

void kit::fuzz(std::string_view bytes) {
    using namespace pacman;
    static const ScratchFolder folder;
    const Letter letter{1, std::string(bytes.substr(bytes.find('\n') + 1))};
    write_bytes(folder / "ranking.dat", seal("pacman-ranking", letter));
    write_bytes(folder / "saved-games.dat", seal("pacman-games", letter));

    Ranking ranking(folder.path());
    for (const Entry& entry : ranking.entries())
        fuzz_check(entry.options.board < boards.size(), "an entry is of a board that exists");
    SavedGames games(folder.path());
    for (State state : games.load()) {
        for (std::size_t tick = 0; tick < 200; ++tick)
            step(state, {directions[tick / 20 % directions.size()], std::nullopt});
    }
    for (const Trouble& trouble : take_troubles(ranking, games)) {
        fuzz_check(trouble.kind == Trouble::Kind::damaged, "what isn't read is damaged");
        std::filesystem::remove(trouble.file);
    }
}
