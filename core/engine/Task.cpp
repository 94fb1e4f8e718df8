#include "engine/Task.h"

namespace cw {

namespace {

uint64_t readingOf(const Policy &policy)
{
    const ParseOptions &options = policy.parseOptions();
    std::string settings = options.agentToken;
    for (const int64_t value :
         {int64_t(options.mainTextOnly), int64_t(options.mediaLabels), int64_t(options.ignoresByDefault),
          options.minutesToUtc.count(), int64_t(policy.profile().skipStopWords)})
        settings += ' ' + std::to_string(value);
    for (const std::string &name : options.valencySwitches)
        settings += '\n' + name;
    for (const auto &[name, className] : options.vocabularies)
        settings.append(1, '\t').append(name).append(1, '=').append(className);
    return hash64(settings, options.marksActions);
}

LoadJob::Body bodyFor(const Task &task)
{
    if (task.purpose == Purpose::Check)
        return task.hasTriedHead ? LoadJob::Body::Unwanted : LoadJob::Body::NotAsked;
    return task.purpose == Purpose::Sitemap ? LoadJob::Body::Whole : LoadJob::Body::Page;
}

} // namespace

Run::Run(CrawlId id, Profile profile, const Surroundings &surroundings)
    : crawl(id), policy(std::move(profile), surroundings), m_reading(readingOf(policy))
{
}

Extraction Run::extractionFor(const Url &url, Purpose purpose) const
{
    const Profile &profile = policy.profile();
    const auto address = policy.hosts().overrideFor(url.host());
    // Our own agent's header holds the program's version, which must not make every page count as new.
    const uint64_t agent = profile.agent == Agent::Custom ? hash64(profile.userAgent) : uint64_t(profile.agent);
    // A file on a disk or a share is its own copy.
    Extraction extraction{.source = address ? hash64(address->toHost(), agent) : agent,
                          .body = profile.storeBodies && (url.isHttp() || url.scheme() == "ftp")};
    if (policy.hosts().renders(url))
        extraction.source = hash64("rendered", extraction.source);
    if (const LoginRules::Home *home = policy.logins().homeOf(url)) {
        const HostRules &rules = *home->rules;
        extraction.source = hash64(rules.user + '\n' + rules.cookieFile, extraction.source + rules.negotiates);
        for (const std::string &header : rules.headers)
            extraction.source = hash64(header, extraction.source);
    }
    if (purpose != Purpose::Sitemap) {
        extraction.reading = m_reading;
        extraction.text = policy.parseOptions().text;
        extraction.anchorText = policy.parseOptions().anchorText;
    }
    return extraction;
}

bool Run::isAtPageLimit() const
{
    // A page is added to `pages` before it leaves `loading`, so reading them in this order never misses it.
    const int64_t underWay = progress->loading;
    return policy.profile().maxPages > 0 && underWay + progress->pages >= policy.profile().maxPages;
}

LoadJob Task::toJob(const Profile &profile) const
{
    LoadJob job{.url = target().href(),
                .body = bodyFor(*this),
                .maxBodyBytes = size_t(profile.maxBodyBytes),
                .timeout = Seconds(profile.timeoutSeconds),
                .needsNewConnection = attempts > 0};
    if (prior)
        job.validators = {prior->confirmation.etag, prior->confirmation.lastModified};
    return job;
}

} // namespace cw
