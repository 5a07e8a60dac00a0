#include "kit/base/random.hpp"
#include "kit/store/database.hpp"
#include "kit/store/envelope.hpp"
#include "kit/testing/drill.hpp"
#include "kit/testing/scratch_folder.hpp"

#include <algorithm>
#include <iostream>

namespace kit {
namespace {

using Kind = Trouble::Kind;

void demand(bool holds, const char* what) {
    if (!holds)
        throw std::runtime_error(std::string("not so: ") + what);
}

bool has(const std::vector<Trouble>& troubles, Kind kind) {
    return std::ranges::count(troubles, kind, &Trouble::kind) > 0;
}

class Drill {
public:
    explicit Drill(const DrilledStore& store) : store_(store) {
        for (int number = 1; number < next_record; ++number)
            demand(store.write(folder_.path(), number).empty(), "a sound store saves");
        sound_ = read_bytes(file_);
        records_ = store.read(folder_.path()).records;
        demand(std::ranges::is_permutation(records_, std::vector{1, 2, 3}), "a sound store gives what was saved");
    }

    /// In a few, those that hold something: most of a small SQLite file is zeros.
    std::vector<std::size_t> places(bool every_byte) {
        std::vector<std::size_t> found;
        for (std::size_t place = 0; place < sound_.size(); ++place) {
            if (every_byte || sound_[place] != 0)
                found.push_back(place);
        }
        random_.shuffle(found);
        found.resize(every_byte ? found.size() : std::min<std::size_t>(found.size(), 25));
        return found;
    }

    void cut_at(std::size_t place) {
        const bool told = is_told_of(sound_.substr(0, place), false);
        // A kill during its first write also leaves an empty SQLite file.
        demand(told || (is_sqlite() && place == 0), "a cut is noticed");
    }

    void change_at(std::size_t place) {
        std::string bytes = sound_;
        bytes[place] = static_cast<char>(bytes[place] ^ random_.between(1, 255));
        // The version stamps in SQLite's header: its own, and the store's.
        const bool may_look_newer = is_sqlite() && (place == 18 || (place >= 60 && place < 64));
        demand(is_told_of(bytes, may_look_newer) || is_sqlite(), "an envelope notices every change");
    }

    void stamp_newer() {
        lay_out(sound_);
        if (is_sqlite()) {
            Database database(file_);
            database.run("PRAGMA user_version = " + std::to_string(database.integer("PRAGMA user_version") + 1));
        } else {
            const std::string format = sound_.substr(0, sound_.find(' '));
            const Letter letter = unseal(format, sound_).value_or(Letter{});
            write_bytes(file_, seal(format, {letter.version + 1, letter.content}));
        }
        const std::string newer = read_bytes(file_);
        const Visit visit = store_.read(folder_.path());
        demand(visit.records.empty() && has(visit.troubles, Kind::too_new), "a newer file is reported, not read");
        demand(has(store_.write(folder_.path(), next_record), Kind::too_new), "a newer file refuses a write");
        demand(read_bytes(file_) == newer, "a newer file is left alone");
    }

    int noticed = 0;
    int harmless = 0;
    int misread = 0;

private:
    static constexpr int next_record = 4;

    bool is_sqlite() const { return sound_.starts_with("SQLite"); }

    void lay_out(const std::string& bytes) {
        std::filesystem::remove_all(folder_.path());
        write_bytes(file_, bytes);
    }

    /// Plays once with these bytes in the file: reads, and saves a result.
    bool is_told_of(const std::string& bytes, bool may_look_newer) {
        lay_out(bytes);
        Visit visit = store_.read(folder_.path());
        std::vector<Trouble>& troubles = visit.troubles;
        demand(is_sqlite() || visit.records.empty(), "nothing is read from a broken envelope");
        std::ranges::move(store_.write(folder_.path(), next_record), std::back_inserter(troubles));
        for (const Trouble& trouble : troubles) {
            demand(trouble.kind == Kind::damaged || may_look_newer, ("saving goes on: " + trouble.cause).c_str());
            demand(read_bytes(trouble.file) == bytes, "the file is kept as it was");
        }
        if (has(troubles, Kind::damaged))
            demand(std::ranges::count(store_.read(folder_.path()).records, next_record) == 1, "a new file is begun");
        ++(!troubles.empty() ? noticed : visit.records == records_ ? harmless : misread);
        return !troubles.empty();
    }

    const DrilledStore& store_;
    ScratchFolder folder_;
    std::filesystem::path file_ = folder_ / store_.file;
    std::string sound_;
    std::vector<int> records_;
    Random random_{1};
};

} // namespace

void damage(const DrilledStore& store, bool every_byte) {
    Drill drill(store);
    drill.stamp_newer();
    for (const std::size_t place : drill.places(every_byte)) {
        try {
            drill.cut_at(place);
            drill.change_at(place);
        } catch (const std::exception& error) {
            throw std::runtime_error(store.file + ", at byte " + std::to_string(place) + ": " + error.what());
        }
    }
    std::cout << store.file << ": " << drill.noticed << " noticed, " << drill.harmless << " read as before, "
              << drill.misread << " read otherwise with no error from SQLite\n";
}

} // namespace kit
