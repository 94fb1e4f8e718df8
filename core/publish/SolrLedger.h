#pragma once

#include "base/FileLock.h"
#include "store/Workspace.h"

#include <stop_token>

namespace cw {

/// What one Solr collection has been sent. It is a file of its own, so a process can flush without owning the
/// workspace, and only one at a time has it open. Its methods throw StoreError.
class SolrLedger
{
public:
    /// Waits for any other flush to that address.
    static Result<std::unique_ptr<SolrLedger>> open(const Workspace &workspace, std::string_view address,
                                                    const std::stop_token &stopToken);
    SolrLedger(std::unique_ptr<FileLock> lock, const QString &path);

    /// Solr has committed all changes of the selection up to this number.
    int64_t position(std::string_view selection);
    struct Senders {
        bool selection = false;
        bool others = false;
    };

    /// Who may have sent the document.
    Senders sendersOf(const QString &id, std::string_view selection);

    /// Before they are sent, because the answer may get lost although Solr has taken them.
    void noteSending(std::string_view selection, const QStringList &ids);
    /// `deleted` are gone from Solr, and `left` are there only for other selections.
    void advance(std::string_view selection, int64_t position, const QStringList &deleted, const QStringList &left);

private:
    const std::unique_ptr<FileLock> m_lock;
    Database m_database;
};

} // namespace cw
