#pragma once

#include "api/Http.h"
#include "base/Clock.h"
#include "store/Workspace.h"

#include <map>
#include <mutex>

namespace cw {

/// Decides who may call the API. Thread-safe.
class Gatekeeper
{
public:
    static constexpr const char *user = "admin";
    static constexpr const char *secretVariable = "CRAWLWRIGHT_API_SECRET";

    /// The variable's, or else the workspace's, which is made if there is none yet.
    static Result<QByteArray> secretOf(const Workspace &workspace);
    static QString secretFileOf(const Workspace &workspace) { return workspace.folder() + "/api-secret"; }

    Gatekeeper(QByteArray secret, QStringList hostNames)
        : m_secret(std::move(secret)), m_hostNames(std::move(hostNames))
    {
    }

    const QByteArray &secret() const { return m_secret; }
    /// Refuses what a web page may have caused, with or without the secret. Needs only the headers.
    std::optional<ApiAnswer> checkSource(const ApiCall &call) const;
    /// A browser is never asked for the secret, because it would go on to send it for any page.
    static bool isFromBrowser(const ApiCall &call);

    bool hasPassword(const ApiCall &call) const;
    static bool isSigned(const ApiCall &call);
    /// Needs the body.
    std::optional<ApiAnswer> checkSignature(const ApiCall &call);

private:
    const QByteArray m_secret;
    const QStringList m_hostNames;
    std::mutex m_mutex;
    /// The signatures that have been used, while they would still be fresh.
    std::map<QByteArray, WallTime> m_used;
};

} // namespace cw
