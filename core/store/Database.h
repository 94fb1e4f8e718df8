#pragma once

#include "base/Clock.h"
#include "base/Language.h"

#include <QString>

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>

struct sqlite3;
struct sqlite3_stmt;

namespace cw {

/// A statement failed: a full disk, a damaged file. Caught where a transaction or a request ends.
struct StoreError : std::exception {
    explicit StoreError(Wording wording) : message(std::move(wording)) {}
    explicit StoreError(const char *sqliteWords) : message([words = QString(sqliteWords)] { return words; }) {}

    /// Worded on demand, because a fault is told to each later request in that request's language.
    Wording message;
};

/// A prepared statement in use. It is reset on destruction, so no reader keeps an old snapshot alive.
///
/// A std::string is bound as bytes: write CAST(? AS TEXT) for a text column.
class Statement
{
public:
    explicit Statement(sqlite3_stmt *prepared) : m_prepared(prepared) {}
    Statement(Statement &&other) noexcept
        : m_prepared(std::exchange(other.m_prepared, nullptr)), m_position(other.m_position)
    {
    }
    ~Statement();

    template <typename... Values>
    void execute(const Values &...values)
    {
        (bind(values), ...);
        m_position = step() ? Position::BeforeFirst : Position::AtEnd;
    }

    /// Moves to the next row. The readers below then take its columns from left to right.
    bool next();

    template <typename T = int64_t>
    T number()
    {
        return static_cast<T>(nextNumber());
    }
    std::string bytes();
    double real();
    QString text();
    WallTime time() { return WallTime(number<Milliseconds>()); }
    std::optional<WallTime> optionalTime();

    int64_t insertedId() const;
    bool changedRows() const;

private:
    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void bind(T value)
    {
        bindNumber(static_cast<int64_t>(value));
    }
    void bindNumber(int64_t value);
    void bind(std::string_view bytes);
    void bind(const QString &text);
    void bind(WallTime time) { bindNumber(time.time_since_epoch().count()); }
    void bind(const std::optional<WallTime> &time);
    void check(int code) const;
    bool step();
    int64_t nextNumber();

    enum class Position { BeforeFirst, OnRow, AtEnd };

    sqlite3_stmt *m_prepared;
    Position m_position = Position::AtEnd;
    int m_parameter = 0;
    int m_column = 0;
};

/// One connection to a workspace's SQLite file. Use it only on the thread that made it.
class Database
{
public:
    enum class Access { Read, Write };

    /// Throws StoreError.
    Database(const QString &path, Access access);

    /// `sql` is a literal, and is prepared once. Bound strings must outlive the reading of the rows.
    template <typename... Values>
    Statement run(const char *sql, const Values &...values)
    {
        Statement statement(prepared(sql));
        statement.execute(values...);
        return statement;
    }

    /// The first column of the first row, or 0.
    template <typename T = int64_t, typename... Values>
    T number(const char *sql, const Values &...values)
    {
        Statement row = run(sql, values...);
        return row.next() ? row.number<T>() : T();
    }

    /// From now on, a statement throws StoreError soon after `isCancelled` has turned true.
    void cancelWhen(std::function<bool()> isCancelled);

    /// Takes back the open transaction, if there is one; SQLite ends it by itself after some errors. Never throws.
    void rollBack();
    /// Waits until the disk has the write-ahead log, which a checkpoint would otherwise have to wait for.
    void syncLog();
    /// A commit that leaves this many pages in the log copies them into the database, so that the log can start again.
    void limitLog(int mostPages);
    /// As the last commit left it. Counted only under limitLog().
    int pagesInLog() const { return m_pagesInLog; }

private:
    struct Closer {
        void operator()(sqlite3 *connection) const;
        void operator()(sqlite3_stmt *statement) const;
    };

    sqlite3_stmt *prepared(const char *sql);

    std::function<bool()> m_isCancelled;
    int m_mostPagesInLog = 0;
    int m_pagesInLog = 0;
    std::unique_ptr<sqlite3, Closer> m_connection;
    std::unordered_map<const char *, std::unique_ptr<sqlite3_stmt, Closer>> m_prepared;
};

} // namespace cw
