#include "store/Database.h"

#include "base/Tr.h"
#include "store/SqliteExtensions.h"

#include <sqlite3.h>

namespace cw {

namespace {

constexpr int busyTimeoutMs = 5000;

std::string_view columnBytes(sqlite3_stmt *statement, int column)
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(statement, column));
    return {data, size_t(sqlite3_column_bytes(statement, column))};
}

StoreError errorOf(sqlite3 *connection)
{
    switch (sqlite3_errcode(connection)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return StoreError(
            [] { return Tr::tr("its database is damaged. Restore the folder from a backup, or choose another"); });
    case SQLITE_FULL: return StoreError([] { return Tr::tr("its disk is full"); });
    case SQLITE_IOERR:
        return StoreError([number = sqlite3_system_errno(connection)] {
            return Tr::tr("its disk has failed (%1)").arg(qt_error_string(number));
        });
    default: return StoreError(sqlite3_errmsg(connection));
    }
}

} // namespace

Statement::~Statement()
{
    sqlite3_reset(m_prepared);
}

void Statement::check(int code) const
{
    if (code != SQLITE_OK)
        throw errorOf(sqlite3_db_handle(m_prepared));
}

void Statement::bindNumber(int64_t value)
{
    check(sqlite3_bind_int64(m_prepared, ++m_parameter, value));
}

void Statement::bind(std::string_view bytes)
{
    // A null pointer would be bound as NULL.
    check(
        sqlite3_bind_blob64(m_prepared, ++m_parameter, bytes.empty() ? "" : bytes.data(), bytes.size(), SQLITE_STATIC));
}

void Statement::bind(const QString &text)
{
    const QByteArray utf8 = text.toUtf8();
    check(sqlite3_bind_text64(m_prepared, ++m_parameter, utf8.constData(), size_t(utf8.size()), SQLITE_TRANSIENT,
                              SQLITE_UTF8));
}

void Statement::bind(const std::optional<WallTime> &time)
{
    if (time)
        bind(*time);
    else
        check(sqlite3_bind_null(m_prepared, ++m_parameter));
}

bool Statement::step()
{
    const int code = sqlite3_step(m_prepared);
    check(code == SQLITE_ROW || code == SQLITE_DONE ? SQLITE_OK : code);
    return code == SQLITE_ROW;
}

bool Statement::next()
{
    m_column = 0;
    const bool hasRow = m_position == Position::BeforeFirst || (m_position == Position::OnRow && step());
    m_position = hasRow ? Position::OnRow : Position::AtEnd;
    return hasRow;
}

int64_t Statement::nextNumber()
{
    return sqlite3_column_int64(m_prepared, m_column++);
}

double Statement::real()
{
    return sqlite3_column_double(m_prepared, m_column++);
}

std::string Statement::bytes()
{
    return std::string(columnBytes(m_prepared, m_column++));
}

QString Statement::text()
{
    return toQString(columnBytes(m_prepared, m_column++));
}

std::optional<WallTime> Statement::optionalTime()
{
    const bool isNull = sqlite3_column_type(m_prepared, m_column) == SQLITE_NULL;
    const WallTime value = time();
    return isNull ? std::nullopt : std::optional(value);
}

int64_t Statement::insertedId() const
{
    return sqlite3_last_insert_rowid(sqlite3_db_handle(m_prepared));
}

bool Statement::changedRows() const
{
    return sqlite3_changes(sqlite3_db_handle(m_prepared)) > 0;
}

Database::Database(const QString &path, Access access)
{
    // Counting memory takes a global lock on every allocation. This acts only before SQLite's first use.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    const int flags = SQLITE_OPEN_NOMUTEX | (access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
    const int code = sqlite3_open_v2(qUtf8Printable(path), std::out_ptr(m_connection), flags, nullptr);
    if (code != SQLITE_OK)
        throw StoreError(sqlite3_errstr(code));
    sqlite3_busy_timeout(m_connection.get(), busyTimeoutMs);
    registerExtensions(m_connection.get());
}

void Database::cancelWhen(std::function<bool()> isCancelled)
{
    constexpr int stepsBetweenChecks = 500;
    m_isCancelled = std::move(isCancelled);
    const auto check = [](void *self) { return int(static_cast<Database *>(self)->m_isCancelled()); };
    sqlite3_progress_handler(m_connection.get(), m_isCancelled ? stepsBetweenChecks : 0, check, this);
}

void Database::syncLog()
{
    sqlite3_file *log = nullptr;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void *>(&log));
    if (log && log->pMethods)
        log->pMethods->xSync(log, SQLITE_SYNC_NORMAL);
}

void Database::limitLog(int mostPages)
{
    m_mostPagesInLog = mostPages;
    const auto afterCommit = [](void *self, sqlite3 *connection, const char *schema, int pages) {
        auto *database = static_cast<Database *>(self);
        database->m_pagesInLog = pages;
        // If this fails, the commit stands, and the next one tries again.
        if (pages >= database->m_mostPagesInLog)
            sqlite3_wal_checkpoint(connection, schema);
        return SQLITE_OK;
    };
    sqlite3_wal_hook(m_connection.get(), afterCommit, this);
}

void Database::rollBack()
{
    sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::Closer::operator()(sqlite3 *connection) const
{
    sqlite3_close(connection);
}

void Database::Closer::operator()(sqlite3_stmt *statement) const
{
    sqlite3_finalize(statement);
}

sqlite3_stmt *Database::prepared(const char *sql)
{
    auto &cached = m_prepared[sql];
    if (!cached) {
        if (sqlite3_prepare_v3(m_connection.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, std::out_ptr(cached), nullptr) !=
            SQLITE_OK)
            throw errorOf(m_connection.get());
    }
    return cached.get();
}

} // namespace cw
