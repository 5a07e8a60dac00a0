#include "kit/store/database.hpp"

#include "kit/base/text.hpp"

#include <sqlite3.h>

namespace kit {
namespace {

constexpr int wait_for_other_writer_ms = 10'000;

bool is_damage(int status) {
    return status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
}

} // namespace

DatabaseError::DatabaseError(sqlite3* connection)
    : DatabaseError(sqlite3_errmsg(connection), is_damage(sqlite3_errcode(connection))) {
    const int status = sqlite3_errcode(connection);
    misfit = status == SQLITE_ERROR || status == SQLITE_CONSTRAINT || status == SQLITE_MISMATCH;
}

Statement::Statement(sqlite3* connection, std::string_view sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr) != SQLITE_OK)
        throw DatabaseError(connection);
    statement_.reset(prepared);
}

bool Statement::next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        check(status);
    return status == SQLITE_ROW;
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

std::string Statement::text(int column) const {
    const unsigned char* bytes = sqlite3_column_text(statement_.get(), column);
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

void Statement::reset() {
    sqlite3_reset(statement_.get());
}

void Statement::bind_integer(int index, std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Statement::bind_real(int index, double value) {
    check(sqlite3_bind_double(statement_.get(), index, value));
}

void Statement::bind_text(int index, std::string_view value, Texts texts) {
    // A null pointer would store NULL rather than an empty text.
    const char* bytes = value.empty() ? "" : value.data();
    check(sqlite3_bind_text64(statement_.get(), index, bytes, value.size(),
                              texts == Texts::copied ? SQLITE_TRANSIENT : SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::check(int status) const {
    if (status != SQLITE_OK)
        throw DatabaseError(sqlite3_db_handle(statement_.get()));
}

Database::Database(const std::filesystem::path& file) : connection_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(to_utf8(file).c_str(), &opened,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    if (status != SQLITE_OK)
        throw DatabaseError(opened);
    sqlite3_busy_timeout(opened, wait_for_other_writer_ms);
    run_script("PRAGMA foreign_keys = ON");
}

void Database::run_script(const char* sql) {
    if (sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        throw DatabaseError(connection_.get());
}

std::int64_t Database::last_row_id() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

bool Database::is_cut_short() {
    std::error_code in_memory;
    const auto size = std::filesystem::file_size(to_path(sqlite3_db_filename(connection_.get(), "main")), in_memory);
    return !in_memory && size % static_cast<std::uintmax_t>(integer("PRAGMA page_size")) != 0;
}

} // namespace kit
