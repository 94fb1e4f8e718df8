#pragma once

#include "base/Hash.h"
#include "base/Result.h"

#include <map>

#include <QStringList>

namespace cw {

/// How the crawls of a workspace reach their sites. No profile can set these, so one from a stranger cannot reroute a
/// login or vouch for a server.
struct WorkspaceSettings {
    struct Ownership {
        QString token;
        bool isProven = false;
    };

    /// Empty for the environment's, or noProxy. Without a password.
    QString proxy;
    /// Authorities to trust besides the system's.
    QString caFile;
    /// Empty to search PATH.
    QString browser;
    /// By site name: the file of the one certificate that the host may show.
    std::map<std::string, QString> certificates;
    /// By site name.
    std::map<std::string, Ownership> ownership;
    /// For crawlOrder. Without a password.
    QString redis;
    /// Where the window serves the HTTP API, as ADDRESS:PORT. Empty if it does not.
    QString api;
    /// The host names by which the API may be reached, besides addresses and localhost.
    QStringList apiNames;
    /// Whether a crawl from the API may read this machine's files and variables.
    bool apiReadsFiles = false;

    static constexpr const char *noProxy = "none";

    /// The defaults if the workspace has none.
    static Result<WorkspaceSettings> read(const QString &workspaceFolder);
    Status save(const QString &workspaceFolder) const;
    QByteArray toJson() const;

    StringSet ownedSites() const;
};

} // namespace cw
