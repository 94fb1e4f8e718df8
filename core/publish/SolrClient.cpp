#include "publish/SolrClient.h"

#include "base/Tr.h"
#include "parse/Page.h"
#include "profile/HostLogin.h"
#include "profile/SolrAddress.h"
#include "url/Host.h"

#include <QJsonDocument>

namespace cw {

namespace {

Result<std::string> passwordFor(const SolrLogin &login, const Url &address, const Secrets &secrets)
{
    if (auto password = login.passwordEnv.empty()
                            ? secrets.find(secretName(login.user, address.origin()))
                            : secrets.findVariable({login.passwordEnv, std::string(address.site())}))
        return std::move(*password);
    return Error{login.passwordEnv.empty()
                     ? Tr::tr("The keychain has no password for the Solr user %1. Enter one in the Solr dialog, or "
                              "name an environment variable in solrPasswordEnv.")
                           .arg(toQString(login.user))
                     : Tr::tr("The environment variable %1 is not set.").arg(toQString(login.passwordEnv))};
}

bool isLoopback(const Url &url)
{
    const auto address = IpAddress::parse(url.host());
    return url.host() == "localhost" || (address && address->classify() == AddressClass::Loopback);
}

/// Solr answers in JSON, and the servers around it in HTML or plain text.
QString wordsOf(const LoadResult &response, const QJsonObject &answer, const Url &url)
{
    constexpr qsizetype longest = 1000;
    if (const QString message = answer["error"]["msg"].toString(); !message.isEmpty())
        return message.left(longest);
    const ContentType type{response.type.format() == Format::Html ? "text/html" : "text/plain", response.type.charset};
    return toQString(parsePage(response.body, type, url, {}).text + ' ' + response.location).simplified().left(longest);
}

} // namespace

Result<std::unique_ptr<SolrClient>> SolrClient::open(const SolrLogin &login, const Workspace &workspace,
                                                     const NetworkSetup &setup, std::stop_token stopToken)
{
    const Result<Url> address = parseSolrAddress(login.address);
    if (!address)
        return address.error();
    const Result<WorkspaceSettings> settings = WorkspaceSettings::read(workspace.folder());
    const Result<Access> access = settings ? Access::gather(*settings, *setup.secrets) : settings.error();
    if (!access)
        return access.error();
    LoadJob job{.proxy = isLoopback(*address) ? "" : setup.proxyFor(*address, access->proxy),
                .body = LoadJob::Body::Prefix,
                .maxBodyBytes = size_t(1) << 20,
                .timeout = Seconds(120)};
    access->addTrust(job, *address);
    ScriptParts &parts = job.script.emplace(ScriptParts{.headers = {"Content-Type: application/json", "Expect:"}});
    if (!login.user.empty()) {
        const std::optional<IpAddress> literal = IpAddress::parse(address->host());
        const bool isPublic =
            literal ? setup.classify(*literal) == AddressClass::Public : hasPublicSuffix(address->host());
        if (isPublic && address->scheme() == "http")
            return Error::badInput(
                Tr::tr("The password for Solr would cross the internet in the clear. Use https for %1.")
                    .arg(toQString(address->host())));
        const Result<std::string> password = passwordFor(login, *address, *setup.secrets);
        if (!password)
            return password.error();
        parts.headers.push_back("Authorization: Basic " +
                                QByteArray::fromStdString(login.user + ':' + *password).toBase64().toStdString());
    }
    return std::make_unique<SolrClient>(*address, std::move(job), setup, std::move(stopToken));
}

SolrClient::SolrClient(Url address, LoadJob job, const NetworkSetup &setup, std::stop_token stopToken)
    : m_address(std::move(address)), m_job(std::move(job)), m_stopToken(std::move(stopToken)),
      m_session("Crawlwright/" CRAWLWRIGHT_VERSION, setup.caFile)
{
}

Result<QJsonObject> SolrClient::request(std::string_view pathAndQuery, std::string body)
{
    constexpr Milliseconds cancelPoll(50);
    LoadJob job = m_job;
    job.url = m_address.href() + std::string(pathAndQuery);
    job.script =
        ScriptParts{body.empty() ? "GET" : "POST", m_job.script.value_or(ScriptParts()).headers, std::move(body)};
    LoadResult response;
    bool isDone = false;
    m_client.start(m_session, job, [&](LoadResult &&result) {
        response = std::move(result);
        isDone = true;
    });
    while (!isDone) {
        if (m_stopToken.stop_requested()) {
            m_client.cancel(m_session);
            return Error{Tr::tr("Cancelled.")};
        }
        m_client.poll(Clock::now() + cancelPoll);
    }
    const QString address = toQString(m_address.href());
    if (response.failure != LoadFailure::None)
        return Error{Tr::tr("Solr at %1 does not answer: %2").arg(address, toQString(response.error))};
    QJsonObject answer = QJsonDocument::fromJson(QByteArray::fromStdString(response.body)).object();
    if ((response.status == 404 || response.status == 405) && answer.isEmpty())
        return Error{Tr::tr("There seems to be no collection at %1. The server says: %2")
                         .arg(address, wordsOf(response, answer, m_address))};
    if (!isSuccess(response.status))
        return Error{Tr::tr("Solr at %1 answers with status %2: %3")
                         .arg(address, QString::number(response.status), wordsOf(response, answer, m_address))};
    // Any web page may answer with 200, and a tolerant Solr does for a batch that it has taken in part.
    const QJsonValue header = answer["responseHeader"];
    if (header["status"] != 0)
        return Error{Tr::tr("%1 does not answer as Solr does: %2").arg(address, wordsOf(response, answer, m_address))};
    if (const QJsonValue refused = header["errors"][0]; refused.isObject())
        return Error{Tr::tr("Solr at %1 refuses a document: %2").arg(address, refused["message"].toString())};
    return answer;
}

Status SolrClient::update(std::string commands)
{
    const Result<QJsonObject> answer = request("/update?commit=true&wt=json", std::move(commands));
    return toStatus(answer);
}

Result<int64_t> SolrClient::test()
{
    const Result<QJsonObject> found = request("/select?q=*:*&rows=0&wt=json", {});
    const Result<QJsonObject> written = found ? request("/update?wt=json", "[]") : found;
    return written ? Result<int64_t>((*found)["response"]["numFound"].toInteger()) : written.error();
}

} // namespace cw
