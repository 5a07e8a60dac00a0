#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

struct sqlite3;
struct sqlite3_stmt;

namespace kit {

struct DatabaseError : std::runtime_error {
    explicit DatabaseError(sqlite3* connection);
    DatabaseError(const std::string& message, bool is_damage) : std::runtime_error(message), damaged(is_damage) {}

    /// The file's content is at fault, rather than the disk, the rights or another writer.
    bool damaged;
    /// A statement didn't fit what the file holds, which is either damage or a mistake in the statement.
    bool misfit = false;
};

/// One prepared statement: `while (rows.next()) use(rows.integer(0));`
class Statement {
public:
    Statement(sqlite3* connection, std::string_view sql);

    /// Starts the statement afresh, with these values for its question marks.
    template <class... Values>
    Statement& with(const Values&... values) {
        bind_all(Texts::copied, values...);
        return *this;
    }

    /// Like `with(values...).next()` for a statement that gives no rows, and quicker, since no text is copied.
    template <class... Values>
    void run(const Values&... values) {
        bind_all(Texts::borrowed, values...);
        next();
    }

    /// Runs to the next row; false when there is none.
    bool next();

    bool is_null(int column) const;
    std::int64_t integer(int column) const;
    int small_integer(int column) const { return static_cast<int>(integer(column)); }
    double real(int column) const;
    std::string text(int column) const;

private:
    enum class Texts { copied, borrowed };

    template <class... Values>
    void bind_all([[maybe_unused]] Texts texts, const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values, texts), ...);
    }
    template <class Value>
    void bind(int index, const Value& value, [[maybe_unused]] Texts texts) {
        if constexpr (std::is_floating_point_v<Value>)
            bind_real(index, value);
        else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>)
            bind_integer(index, static_cast<std::int64_t>(value));
        else
            bind_text(index, value, texts);
    }
    void reset();
    void bind_integer(int index, std::int64_t value);
    void bind_real(int index, double value);
    void bind_text(int index, std::string_view value, Texts texts);
    void check(int status) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// A connection to SQLite, for one thread at a time. Everything here throws DatabaseError. Games get one from a Store.
class Database {
public:
    explicit Database(const std::filesystem::path& file);
    static Database in_memory() { return Database(":memory:"); }

    /// Any number of statements that take no values.
    void run_script(const char* sql);

    Statement prepare(std::string_view sql) { return {connection_.get(), sql}; }

    template <class... Values>
    Statement query(std::string_view sql, const Values&... values) {
        Statement statement = prepare(sql);
        statement.with(values...);
        return statement;
    }

    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        prepare(sql).run(values...);
    }

    /// The first column of the first row, or 0 if that is missing or null.
    template <class... Values>
    std::int64_t integer(std::string_view sql, const Values&... values) {
        Statement row = query(sql, values...);
        return row.next() ? row.integer(0) : 0;
    }

    std::int64_t last_row_id() const;

    /// SQLite itself takes what is missing of a last page for zeros. Only within a transaction that has read.
    bool is_cut_short();

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace kit
