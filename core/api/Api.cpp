#include "api/Api.h"

#include "api/JsonApi.h"
#include "api/YacyApi.h"
#include "base/Tr.h"

namespace cw {

Result<std::unique_ptr<Api>> Api::start(Controller &controller, const WorkspaceSettings &settings)
{
    const Result<Endpoint> wanted = Endpoint::parse(settings.api);
    const Result<QByteArray> secret = wanted ? Gatekeeper::secretOf(controller.workspace()) : wanted.error();
    if (!secret)
        return secret.error();
    auto api = std::make_unique<Api>(controller, settings, *secret);
    const Result<Endpoint> endpoint = api->m_server.listen(*wanted);
    if (!endpoint)
        return endpoint.error();
    api->m_endpoint = *endpoint;
    return api;
}

Api::Api(Controller &controller, const WorkspaceSettings &settings, QByteArray secret)
    : m_backend(controller, settings.apiReadsFiles), m_gatekeeper(std::move(secret), settings.apiNames),
      m_server(m_gatekeeper, [this](const ApiCall &call) { return answer(call); })
{
}

QString Api::describe() const
{
    const QString place = qEnvironmentVariableIsEmpty(Gatekeeper::secretVariable)
                              ? Gatekeeper::secretFileOf(m_backend.workspace())
                              : Gatekeeper::secretVariable;
    const QString sentence = Tr::tr("The API is at %1, for the user admin with the secret in %2.").arg(url(), place);
    return m_endpoint.address.classify() == AddressClass::Loopback
               ? sentence
               : Tr::tr("%1 Other machines can reach it, and it does not encrypt.").arg(sentence);
}

ApiAnswer Api::answer(const ApiCall &call)
{
    if (call.path.startsWith("/api/v1/"))
        return answerJson(call, m_backend);
    const bool isCrawler = call.path == "/Crawler_p.html" || call.path == "/Crawler_p.json";
    if (!isCrawler && call.path != "/api/status_p.xml")
        return ApiAnswer::refusal(404, Tr::tr("There is no call %1.").arg(call.path));
    if (call.method != "GET" && call.method != "POST")
        return ApiAnswer::refusal(405, Tr::tr("%1 takes only %2.").arg(call.path, "GET, POST"));
    return isCrawler ? answerCrawler(call, m_backend) : answerYacyStatus(m_backend);
}

} // namespace cw
