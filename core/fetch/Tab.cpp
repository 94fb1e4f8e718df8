#include "fetch/Tab.h"

#include "base/Ascii.h"
#include "base/Tr.h"

#include <QJsonArray>

namespace cw {

namespace {

constexpr int virtualMilliseconds = 5000;
constexpr int mostRequests = 500;
constexpr int mostPages = 200;
constexpr Seconds timeToOpen(30);

// Frames are drawn by the real clock, so a page that waits for one would be read too early.
constexpr const char *preparation = R"(
    window.requestAnimationFrame = (wait => callback => wait(() => callback(performance.now()), 16))(setTimeout);
    window.cancelAnimationFrame = clearTimeout.bind(window);
)";

// Gives the markup with its shadow trees, or only its length if it is too long.
constexpr const char *serialisation = R"(((longest, departure) => {
    const root = document.documentElement;
    if (!root)
        return '';
    const prepend = (name, attributes) =>
        (document.head || root).prepend(Object.assign(document.createElement(name), attributes));
    if (departure && departure !== location.href)
        prepend('meta', {httpEquiv: 'refresh', content: '0; url=' + departure});
    prepend('base', {href: document.baseURI});
    root.querySelectorAll('noscript').forEach(element => element.remove());
    const shadowRoots = [];
    const search = tree => tree.querySelectorAll('*').forEach(element => {
        if (element.shadowRoot && shadowRoots.push(element.shadowRoot))
            search(element.shadowRoot);
    });
    search(root);
    const markup = shadowRoots.length && root.getHTML
        ? root.cloneNode(false).outerHTML.replace('</html>', '') + root.getHTML({shadowRoots}) : root.outerHTML;
    return markup.length > longest ? markup.length : markup;
}))";

ScriptParts partsOf(const QJsonObject &request, const Url &url)
{
    ScriptParts parts{request["method"].toString().toStdString()};
    const QJsonObject headers = request["headers"].toObject();
    for (auto header = headers.begin(); header != headers.end(); ++header) {
        const std::string name = ascii::lowered(header.key().toStdString());
        std::string value = header->toString().toStdString();
        if (const auto referrer = name == "referer" ? Url::parse(value) : std::nullopt;
            referrer && referrer->origin() != url.origin())
            value = std::string(referrer->origin()) + '/';
        // The crawl has its own name, cookies and cache.
        if (!ascii::hasWord("user-agent cookie host accept-encoding content-length if-none-match if-modified-since",
                            name) &&
            !name.starts_with("sec-") && !ascii::controls.occursIn(value))
            parts.headers.push_back(std::string(name).append(": ").append(value));
    }
    for (const auto &entry : request["postDataEntries"].toArray())
        parts.body += QByteArray::fromBase64(entry.toObject()["bytes"].toString().toLatin1()).toStdString();
    return parts;
}

} // namespace

Tab::Tab(DevTools &tools, std::function<void()> onFree) : m_tools(tools), m_onFree(std::move(onFree))
{
    // Tabs of one context could share a process, and with it a virtual clock.
    send({}, "Target.createBrowserContext", {}, m_lifetime, [this](const QJsonObject &context) {
        m_context = context["browserContextId"].toString();
        m_tools.send({}, "Browser.setDownloadBehavior", {{"behavior", "deny"}, {"browserContextId", m_context}});
        send({}, "Target.createTarget", {{"url", "about:blank"}, {"browserContextId", m_context}}, m_lifetime,
             [this](const QJsonObject &target) { attach(target["targetId"].toString()); });
    });
}

Tab::~Tab()
{
    if (!m_context.isEmpty())
        m_tools.send({}, "Target.disposeBrowserContext", {{"browserContextId", m_context}});
}

void Tab::send(const QString &session, const char *method, QJsonObject parameters,
               const std::shared_ptr<void> &lifetime, DevTools::Reply reply)
{
    m_tools.send(session, method, std::move(parameters),
                 [alive = std::weak_ptr(lifetime), reply = std::move(reply)](const QJsonObject &result) {
                     if (!alive.expired())
                         reply(result);
                 });
}

void Tab::attach(const QString &target)
{
    m_target = target;
    send({}, "Target.attachToTarget", {{"targetId", target}, {"flatten", true}}, m_lifetime,
         [this](const QJsonObject &attached) {
             m_session = attached["sessionId"].toString();
             if (m_session.isEmpty())
                 return fail(LoadFailure::Browser, "it opens no tab");
             for (const char *method : {"Fetch.enable", "Page.enable", "Inspector.enable"})
                 m_tools.send(m_session, method);
             m_tools.send(m_session, "Page.addScriptToEvaluateOnNewDocument", {{"source", preparation}});
             if (m_job)
                 navigate(*m_job);
         });
}

bool Tab::isWornOut() const
{
    return m_hasFailed || (m_pages >= mostPages && !m_job);
}

void Tab::render(RenderJob job)
{
    const RenderJob &mine = m_job.emplace(std::move(job));
    m_jobLifetime = std::make_shared<char>();
    m_started = Clock::now();
    m_lastProgress = m_started + timeToOpen;
    m_hasServedPage = false;
    m_requests = m_pending = 0;
    m_departure.clear();
    if (!m_session.isEmpty())
        navigate(mine);
}

void Tab::navigate(const RenderJob &job)
{
    // A tab's first page also has to wait for a process.
    m_lastProgress = Clock::now() + (m_pages++ == 0 ? timeToOpen / 10 : Seconds(0));
    send(m_session, "Page.navigate", {{"url", toQString(job.url.href())}}, m_jobLifetime,
         [this](const QJsonObject &navigation) {
             if (navigation.isEmpty() || navigation.contains("errorText"))
                 return fail(LoadFailure::Browser,
                             "it refuses the page " + navigation["errorText"].toString().toStdString());
             m_tools.send(m_session, "Emulation.setVirtualTimePolicy",
                          {{"policy", "pauseIfNetworkFetchesPending"},
                           {"budget", virtualMilliseconds},
                           {"maxVirtualTimeTaskStarvationCount", 1000}});
         });
}

TimePoint Tab::deadline() const
{
    if (!m_job)
        return TimePoint::max();
    const TimePoint latest = m_started + timeToOpen + wholeTransferFactor * m_job->timeout;
    return m_pending > 0 ? latest : std::min(latest, m_lastProgress + m_job->timeout);
}

void Tab::takeEvent(const QString &method, const QJsonObject &parameters)
{
    if (method == "Inspector.targetCrashed" || method == "Inspector.detached")
        fail(LoadFailure::Browser, "its tab has crashed");
    else if (method == "Page.javascriptDialogOpening")
        m_tools.send(m_session, "Page.handleJavaScriptDialog", {{"accept", parameters["type"] == "beforeunload"}});
    else if (method == "Page.frameRequestedNavigation" && parameters["frameId"] == m_target)
        noteDeparture(parameters);
    else if (method == "Fetch.requestPaused" && m_job)
        intercept(parameters, *m_job);
    else if (method == "Fetch.requestPaused")
        answer(parameters["requestId"], {LoadFailure::Cancelled});
    else if (method == "Emulation.virtualTimeBudgetExpired" && m_job)
        readDocument(m_job->maxBodyBytes);
}

void Tab::noteDeparture(const QJsonObject &navigation)
{
    if (m_departure.isEmpty() && !navigation["reason"].toString().startsWith("formSubmission"))
        m_departure = navigation["url"].toString();
    // Its request may come only after the page has been read, and would be taken for the next page's.
    m_pages = mostPages;
}

void Tab::intercept(const QJsonObject &paused, const RenderJob &job)
{
    const QJsonValue id = paused["requestId"];
    const QJsonObject request = paused["request"].toObject();
    const std::string type = paused["resourceType"].toString().toStdString();
    if (type == "Document" && paused["frameId"] == m_target && !std::exchange(m_hasServedPage, true))
        return answer(
            id, {.status = 200, .body = job.utf8, .headers = {{"content-type", job.mediaType + "; charset=utf-8"}}});
    // The crawl follows frames and departures as links. This status leaves the page where it is.
    if (type == "Document")
        return answer(id, {.status = 204});
    const auto url = Url::parse(request["url"].toString().toStdString());
    const bool isData = ascii::hasWord("XHR Fetch Preflight", type);
    if (!url || !url->isHttp() || !m_hasServedPage || !(isData || ascii::hasWord("Script Stylesheet", type)) ||
        ++m_requests > mostRequests)
        return answer(id, {LoadFailure::Cancelled});
    ++m_pending;
    job.load({*url, partsOf(request, *url), isData, m_jobLifetime},
             [this, id, alive = std::weak_ptr(m_jobLifetime)](LoadResult &&response) {
                 if (alive.expired())
                     return;
                 --m_pending;
                 m_lastProgress = Clock::now();
                 answer(id, response);
             });
}

void Tab::answer(const QJsonValue &request, const LoadResult &response)
{
    // The browser closes its pipe on a message of over 100 MiB, and bodies go in base64.
    constexpr size_t largestBody = size_t(70) << 20;
    // It refuses a whole answer for one malformed header, and leaves the request waiting.
    constexpr ascii::ByteSet tokenBytes = ascii::alphanumerics.with("!#$%&'*+-.^_`|~");
    constexpr ascii::ByteSet lineBreakers = ascii::ByteSet("\r\n").withRange(0, 0);
    if (response.failure != LoadFailure::None || response.status < 200 || response.status > 599 ||
        response.body.size() > largestBody)
        return m_tools.send(m_session, "Fetch.failRequest", {{"requestId", request}, {"errorReason", "Failed"}});
    QJsonArray headers;
    for (const auto &[name, value] : response.headers) {
        if (name.empty() || tokenBytes.skip(name) < name.size() || lineBreakers.occursIn(value))
            continue;
        if (!ascii::hasWord("content-encoding content-length transfer-encoding set-cookie www-authenticate "
                            "strict-transport-security",
                            name))
            headers.append(QJsonObject{{"name", toQString(name)}, {"value", toQString(value)}});
    }
    m_tools.send(
        m_session, "Fetch.fulfillRequest",
        {{"requestId", request},
         {"responseCode", response.status},
         {"responsePhrase", "OK"},
         {"responseHeaders", headers},
         {"body", QString::fromLatin1(
                      QByteArray::fromRawData(response.body.data(), qsizetype(response.body.size())).toBase64())}});
}

void Tab::readDocument(size_t maxBodyBytes)
{
    const QString call = QString(serialisation) + "(" + QString::number(maxBodyBytes) + ", atob('" +
                         m_departure.toUtf8().toBase64() + "'))";
    send(m_session, "Runtime.evaluate", {{"expression", call}}, m_jobLifetime, [this](const QJsonObject &evaluation) {
        const QJsonValue value = evaluation["result"]["value"];
        if (value.isString())
            finish({.body = value.toString().toStdString()});
        else if (value.isDouble())
            finish({LoadFailure::TooLarge});
        else
            fail(LoadFailure::Browser, "its document cannot be read");
    });
}

void Tab::fail(LoadFailure failure, std::string cause)
{
    m_hasFailed = true;
    finish({failure, std::move(cause)});
}

void Tab::finish(LoadResult result)
{
    m_jobLifetime.reset();
    if (const auto job = std::exchange(m_job, std::nullopt))
        job->done(std::move(result));
    m_onFree();
}

} // namespace cw
