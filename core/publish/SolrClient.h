#pragma once

#include "engine/Access.h"
#include "fetch/HttpClient.h"
#include "fetch/NetworkSetup.h"
#include "store/Workspace.h"

#include <QJsonObject>

#include <stop_token>

namespace cw {

struct SolrLogin {
    /// Of the collection.
    std::string address;
    std::string user;
    /// If empty, the keychain has the password.
    std::string passwordEnv;

    static SolrLogin of(const Profile &profile) { return {profile.solrUrl, profile.solrUser, profile.solrPasswordEnv}; }
};

/// Blocking requests to one collection, by the workspace's proxy and certificates. Redirects are not followed.
class SolrClient
{
public:
    static Result<std::unique_ptr<SolrClient>> open(const SolrLogin &login, const Workspace &workspace,
                                                    const NetworkSetup &setup, std::stop_token stopToken);
    SolrClient(Url address, LoadJob job, const NetworkSetup &setup, std::stop_token stopToken);

    /// Returns when Solr has committed the commands, which are JSON.
    Status update(std::string commands);
    /// Tries to read and to write, and changes nothing. Returns the number of documents.
    Result<int64_t> test();

private:
    Result<QJsonObject> request(std::string_view pathAndQuery, std::string body);

    const Url m_address;
    const LoadJob m_job;
    const std::stop_token m_stopToken;
    ByteBudget m_budget{int64_t(1) << 30, [] {}};
    HttpSession m_session;
    HttpClient m_client{m_budget};
};

} // namespace cw
