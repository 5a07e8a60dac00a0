#include "import/draft.hpp"

#include "import/limits.hpp"
#include "import/sample.hpp"
#include "store/bulk_write.hpp"

#include <future>

namespace millionaire::importer {
namespace {

bool has_questions(const Sheet& sheet) {
    const Layout layout = find_layout(sheet);
    const bool has_answers = !layout.titles.empty() || !layout.columns_of(Role::right).empty();
    return has_answers && sheet.size() > layout.first_row;
}

bool is_in_polish(const Draft& draft) {
    const auto has_polish_letter = [](const Row& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            for (const char* letter : {"ą", "ć", "ę", "ł", "ń", "ś", "ź", "ż"}) {
                if (contains(row[column], letter))
                    return true;
            }
        }
        return false;
    };
    return draft.layout.is_polish || Sample(draft.sheet(), 0).share(has_polish_letter) > 0.3;
}

/// Stores each batch of questions on a second thread while this one understands the next.
Reading understand_into(PackFiller& filler, const Draft& draft, Progress& progress) {
    constexpr std::size_t batch_size = 2048;
    std::vector<LevelledQuestion> filling;
    std::vector<LevelledQuestion> full;
    const auto store_full = [&] {
        for (const LevelledQuestion& entry : full)
            filler.add(entry);
    };
    std::future<void> storing;
    const auto swap_batches = [&] {
        if (storing.valid())
            storing.get();
        full.swap(filling);
        filling.clear();
    };

    Reading reading = understand(draft.sheet(), draft.layout, progress, [&](LevelledQuestion entry) {
        filling.push_back(std::move(entry));
        if (filling.size() == batch_size) {
            swap_batches();
            storing = std::async(std::launch::async, store_full);
        }
    });
    swap_batches();
    store_full();
    return reading;
}

Draft read_in(const std::string& language, const Source& source, Progress& progress) {
    Draft draft{read_workbook(source.bytes, language, progress), language, 0, {}, {}};
    const std::vector<Sheet>& sheets = draft.book.sheets;
    auto chosen = std::ranges::find_if(sheets, has_questions);
    if (chosen == sheets.end())
        chosen = std::ranges::max_element(sheets, {}, &Sheet::size);
    draft.sheet_index = static_cast<std::size_t>(chosen - sheets.begin());
    draft.layout = find_layout(draft.sheet());
    return draft;
}

} // namespace

std::vector<Message> Draft::notes() const {
    std::vector<Message> all;
    if (book.code_page != nullptr) {
        all.push_back(message("The text isn't Unicode, so it was read as {0}. If some letters look wrong, choose "
                              "another language.",
                              book.code_page));
    }
    if (const std::optional<std::size_t> line = sheet().unmatched_key_line) {
        all.push_back(message("The answer key at line {0} wasn't used. Each question above it needs a number of its "
                              "own, and there can be {1} at most.",
                              std::to_string(*line), std::to_string(limits::questions_above_key)));
    }
    const auto other =
        std::ranges::find_if(book.sheets, [&](const Sheet& each) { return &each != &sheet() && has_questions(each); });
    if (other != book.sheets.end())
        all.push_back(
            message("Only the sheet \"{0}\" was read, and \"{1}\" has questions too.", sheet().name, other->name));
    return all;
}

Wishes wishes_for(const std::string& pack, const std::vector<Pack>& packs, const std::string& users_language) {
    const auto found = std::ranges::find(packs, pack, &Pack::name);
    return found != packs.end() ? Wishes{found->language, true} : Wishes{users_language};
}

Draft open_draft(const Source& source, const Wishes& wishes, Progress& progress) {
    Draft draft = read_in(wishes.language, source, progress);
    if (!wishes.language_is_certain && draft.language != "pl" && is_in_polish(draft)) {
        draft.language = "pl";
        if (draft.book.follows_language)
            draft = read_in("pl", source, progress);
    }
    draft.layout.style = wishes.style;
    return draft;
}

Draft make_draft(const Source& source, const Wishes& wishes, Progress& progress) {
    Draft draft = open_draft(source, wishes, progress);
    draft.reading = understand(draft.sheet(), draft.layout, progress);
    return draft;
}

std::optional<Saved> save_draft(const Draft& draft, const std::string& pack, kit::Store& store, Progress& progress) {
    Saved saved;
    const bool written = store.write([&](kit::Database& database) {
        PackFiller filler(database, pack, draft.language);
        Reading reading = understand_into(filler, draft, progress);
        saved = {filler.pack(), filler.added(), std::move(reading)};
    });
    return written ? std::optional(std::move(saved)) : std::nullopt;
}

} // namespace millionaire::importer
