#pragma once

#include "base/Result.h"
#include "store/Database.h"

#include <functional>
#include <stop_token>

namespace cw {

/// The folder that holds crawls, the index and saved profiles. A plain value: it opens nothing until asked.
class Workspace
{
public:
    /// An empty path means the user's data folder.
    explicit Workspace(const QString &folder = {});

    const QString &folder() const { return m_folder; }
    QString databaseFile() const { return m_folder + "/workspace.sqlite"; }
    QString socketPointerFile() const { return m_folder + "/owner.socket-path"; }
    QString solrFolder() const { return m_folder + "/solr"; }

    /// Makes the folder and its database file, private to the user, if they are missing.
    Status create() const;
    bool exists() const;

    /// Calls `reader` with one consistent state, on a connection of its own; not at all if nothing is stored yet.
    /// Any thread of any process may do this while the owner writes. A read that is cancelled ends with an error.
    Status read(const std::function<void(Database &)> &reader, const std::stop_token &stopToken = {}) const;

    /// read() for a reader that returns something. An empty workspace gives a default value.
    template <typename Reader, typename Value = std::invoke_result_t<Reader, Database &>>
    Result<Value> query(const Reader &reader, const std::stop_token &stopToken = {}) const
    {
        Value value{};
        if (const Status status = read([&](Database &database) { value = reader(database); }, stopToken); !status)
            return status.error();
        return value;
    }

    struct Usage {
        int64_t used = 0;
        int64_t free = 0; ///< On its disk.
        /// Only so much is free as it takes to store what is under way, and then to delete.
        bool isDiskNearlyFull = false;
        /// For all that the writer's cache can hold.
        bool hasRoomForLargeCommit = false;

        QString describe() const;
    };

    Usage usage() const;

    /// An error that names the workspace.
    Error unusable(const QString &cause) const;

private:
    QString m_folder;
};

/// By the name that the system gives its type.
bool isNetworkFileSystem(std::string_view type);

} // namespace cw
