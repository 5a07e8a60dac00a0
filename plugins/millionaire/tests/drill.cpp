#include "kit/testing/drill.hpp"

#include "store/bulk_write.hpp"
#include "store/open_pack.hpp"
#include "store/question_bank.hpp"
#include "store/scoreboard.hpp"
#include "store/shelf.hpp"

namespace millionaire {
namespace {

using Folder = std::filesystem::path;

std::pair<std::string, Result> score_for(int number) {
    return {kit::drill_text(number), {1000 * number, 500, Ending::wrong_answer}};
}

void add_score(Scoreboard& scoreboard, int number) {
    const auto [name, result] = score_for(number);
    scoreboard.add({name, result, {}});
}

std::vector<int> scores_on(Scoreboard& scoreboard) {
    std::vector<std::pair<std::string, Result>> scores;
    for (const Score& score : scoreboard.rows(Ranking::by_points, 0, 100))
        scores.emplace_back(score.name, score.result);
    return kit::numbers_of(scores, score_for);
}

LevelledQuestion question_for(int number) {
    return {1 + number % top_level, {"Drill", kit::drill_text(number), {"a", "b", "c"}, {1}, "Because"}};
}

/// Every third is typed into the editor, and the others are imported.
std::vector<kit::Trouble> add_question(const Folder& folder, int number) {
    const bool typed = number % 3 == 0;
    kit::Store store = question_store(folder);
    PackId pack = 0;
    const bool imported = store.write([&](kit::Database& database) {
        if (!typed)
            PackFiller(database, "Drill", "en").add(question_for(number));
        else if (pack = find_pack(database, "Drill"); pack == 0)
            pack = add_pack(database, "Drill", "en");
    });
    if (!typed || !imported)
        return store.take_troubles();
    OpenPack editor(folder, pack);
    editor.add(question_for(number));
    return kit::take_troubles(store, editor);
}

/// As the editor lists them. A game is dealt too, which must hold nothing unplayable.
kit::Visit questions_in(const Folder& folder) {
    Shelf shelf(folder);
    const std::vector<Pack> packs = shelf.packs();
    if (packs.empty())
        return {{}, shelf.take_troubles()};
    OpenPack editor(folder, packs[0].id);
    std::vector<LevelledQuestion> questions;
    for (OpenPack::Place place = 0; place < editor.size(); ++place)
        questions.push_back(editor.at(place));
    QuestionBank bank(folder, {});
    for (const Card& card : bank.deal(packs[0].id, shelf.options(packs[0].id), 1).questions) {
        if (!is_playable(card.entry.question, card.entry.level))
            throw std::runtime_error("an unplayable question was dealt");
    }
    return {kit::numbers_of(questions, question_for), kit::take_troubles(shelf, editor, bank)};
}

} // namespace
} // namespace millionaire

std::vector<kit::DrilledStore> kit::drilled_stores() {
    using namespace millionaire;
    return {drilled("scores.sqlite3", add_score, scores_on), {"questions.sqlite3", add_question, questions_in}};
}
