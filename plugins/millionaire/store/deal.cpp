#include "store/deal.hpp"

#include "rules/levels.hpp"

#include <algorithm>

namespace millionaire {
namespace {

/// The questions of one level, to be taken at random.
class Pile {
public:
    void add(QuestionId id, bool asked) { (asked ? asked_ : fresh_).push_back(id); }
    std::size_t size() const { return fresh_.size() + asked_.size(); }

    QuestionId take(kit::Random& random) {
        std::vector<QuestionId>& ids = fresh_.empty() ? asked_ : fresh_;
        std::swap(ids[random.index(ids.size())], ids.back());
        const QuestionId id = ids.back();
        ids.pop_back();
        return id;
    }

private:
    std::vector<QuestionId> fresh_;
    std::vector<QuestionId> asked_;
};

/// Reads the index alone, and of each row only the id: that is most of the time that a large pack takes.
std::map<int, Pile> piles_of(kit::Database& database, PackId pack) {
    std::map<int, Pile> piles;
    kit::Statement row =
        database.prepare("SELECT id FROM questions WHERE pack = ? AND level = ? AND asked = ? ORDER BY id");
    for (int level = no_level; level <= top_level; ++level) {
        Pile pile;
        for (const bool asked : {false, true}) {
            for (row.with(pack, level, asked); row.next();)
                pile.add(row.integer(0), asked);
        }
        if (pile.size() > 0)
            piles.emplace(level, std::move(pile));
    }
    return piles;
}

void add_card(Deal& deal, Card card) {
    if (is_playable(card.entry.question, card.entry.level))
        deal.questions.push_back(std::move(card));
    else
        deal.garbled = true;
}

void deal_at_random(Deal& deal, kit::Database& database, PackId pack, std::size_t wanted, kit::Random random) {
    std::map<int, Pile> piles = piles_of(database, pack);
    Census census;
    for (const auto& [level, pile] : piles)
        census[level] = pile.size();
    const bool qualifies = census.size() > 1 && census.erase(ordering_level) > 0;
    std::vector<int> levels = plan_levels(census, wanted, random);
    if (qualifies)
        levels.insert(levels.begin(), ordering_level);
    for (const int level : levels) {
        const QuestionId id = piles[level].take(random);
        add_card(deal, {id, read_question(database, id)});
    }
}

} // namespace

Deal deal_from(kit::Database& database, PackId pack, const RoomOptions& options, std::uint64_t seed) {
    Deal deal;
    if (options.every_question) {
        for_each_question(database, pack, [&](QuestionId id, LevelledQuestion entry) {
            add_card(deal, {id, std::move(entry)});
        });
    } else {
        deal_at_random(deal, database, pack, options.ladder.rungs.size(), kit::Random(seed));
    }
    const auto is_task = [](const Card& card) { return card.entry.level == ordering_level; };
    if (!std::ranges::all_of(deal.questions, is_task) && is_task(deal.questions.front())) {
        deal.qualifying = std::move(deal.questions.front());
        deal.questions.erase(deal.questions.begin());
    }
    return deal;
}

void mark_asked(kit::Database& database, PackId pack, const Card& card) {
    const int level = card.entry.level;
    if (database.integer("SELECT 1 FROM questions WHERE pack = ? AND level = ? AND asked = 0", pack, level) == 0)
        database.run("UPDATE questions SET asked = 0 WHERE pack = ? AND level = ?", pack, level);
    database.run("UPDATE questions SET asked = 1 WHERE id = ? AND pack = ?", card.id, pack);
}

} // namespace millionaire
