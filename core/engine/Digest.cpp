#include "engine/Digest.h"

#include "base/Ascii.h"
#include "base/Compression.h"
#include "engine/ContentVerdicts.h"
#include "engine/Lease.h"
#include "parse/DocumentReading.h"
#include "parse/LinkCollector.h"
#include "parse/Sitemap.h"
#include "policy/Fingerprint.h"
#include "policy/indexing/PageMarkers.h"

#include <QLocale>

namespace cw {

namespace {

Verdict verdictOfFailure(const LoadResult &result, const Profile &profile)
{
    if (result.failure == LoadFailure::TooLarge)
        return {Reason::TooLarge, std::to_string(profile.maxBodyBytes)};
    if (result.failure == LoadFailure::Truncated)
        return {Reason::TruncatedBody};
    if (result.failure == LoadFailure::RenderIncomplete)
        return {Reason::RenderIncomplete, result.error};
    if (result.failure == LoadFailure::Browser)
        return {Reason::RenderFailed, result.error};
    return result.failure == LoadFailure::Timeout ? Verdict{Reason::Timeout} : Verdict{Reason::Network, result.error};
}

Verdict verdictOfFault(DocumentFault fault, std::string detail)
{
    switch (fault) {
    case DocumentFault::Foreign: return {Reason::DocumentDamaged, "it is not what its type says"};
    case DocumentFault::Damaged: return {Reason::DocumentDamaged, std::move(detail)};
    case DocumentFault::Truncated: return {Reason::DocumentTruncated};
    case DocumentFault::Encrypted: return {Reason::DocumentEncrypted};
    case DocumentFault::TooLarge: return {Reason::DocumentTooLarge, std::move(detail)};
    case DocumentFault::Timeout: return {Reason::DocumentTimeout, std::move(detail)};
    case DocumentFault::Crashed: return {Reason::DocumentCrashed, std::move(detail)};
    case DocumentFault::None:
    case DocumentFault::Cancelled: break;
    }
    return {Reason::Queued};
}

/// Covers all that a version is made from, so that an equal hash means an equal version.
uint64_t hashOf(const LoadResult &result)
{
    std::string headers = std::to_string(result.status) + '\n' + result.type.mediaType + '\n' + result.location + '\n' +
                          result.robotsTags;
    if (result.body.empty() && isSuccess(result.status))
        headers += std::to_string(result.unreadSize);
    if (result.type.charset)
        headers += result.type.charset->name();
    return hash64(result.body, hash64(headers));
}

LoadResult replay(const Task &task, const LatestVersion &prior)
{
    const StoredCopy &copy = task.copy;
    auto body = decompress(copy.compressedBody);
    if (!body)
        return {LoadFailure::Broken, "the stored copy is damaged"};
    return {.status = prior.status,
            .type = copy.type(),
            .validators = {prior.confirmation.etag, prior.confirmation.lastModified},
            .robotsTags = copy.robotsTags,
            .body = std::move(*body),
            .isRendered = copy.receipt.isRendered,
            .head = copy.receipt.head};
}

class Digester
{
public:
    Digester(const Report &report, Findings &findings)
        : m_run(*findings.run), m_policy(m_run.policy), m_task(findings.task), m_result(report.result),
          m_robots(report.robots.get()), m_findings(findings)
    {
        for (std::string_view tags = m_result.robotsTags; !tags.empty();)
            m_findings.headerRobots.addHeader(ascii::takeUntil(tags, '\n'), m_policy.identity().robotsToken);
    }

    std::optional<Verdict> judge()
    {
        if (m_task.purpose == Purpose::UrlOnly)
            return takeUrl();
        if (m_task.supply == Supply::Nowhere)
            return Verdict{Reason::NotCached};
        if (m_result.failure != LoadFailure::None)
            return verdictOfFailure(m_result, m_policy.profile());
        if (m_result.status == 304 && m_task.isConditional()) {
            confirm();
            return std::nullopt;
        }
        if (m_result.status != 200 && markers::hasChallengeHeader(m_result.head))
            return Verdict{Reason::BotChallenge};
        if (m_task.isIncompleteResponse(m_result.status))
            return Verdict{Reason::IncompleteResponse, std::to_string(m_result.status)};
        if (!isSuccess(m_result.status) && !isRedirect(m_result.status))
            return Policy::judgeResponse(m_result.status, m_result.type, Format::Unsupported);
        if (m_task.purpose == Purpose::Check && isSuccess(m_result.status))
            return Verdict{Reason::Checked};

        const bool isCopy = m_task.supply == Supply::Copy;
        const uint64_t hash = isCopy && m_task.prior ? m_task.prior->hash : hashOf(m_result);
        if (m_task.purpose != Purpose::Check)
            confirm();
        if (!isCopy && !asksForSitemapsOfSite(m_task.url, m_task.purpose) && m_task.prior && m_task.prior->hash == hash)
            return std::nullopt;
        return takeResponse(hash);
    }

private:
    void confirm()
    {
        if (m_task.prior && (m_task.supply == Supply::Copy || m_result.status == 304))
            m_findings.confirmation = m_task.prior->confirmation;
        if (m_task.supply == Supply::Copy)
            return;
        Confirmation confirmation = m_findings.confirmation.value_or(Confirmation());
        if (!m_result.validators.etag.empty())
            confirmation.etag = m_result.validators.etag;
        if (!m_result.validators.lastModified.empty())
            confirmation.lastModified = m_result.validators.lastModified;
        if (!m_result.cache.cacheControl.empty())
            confirmation.cacheControl = m_result.cache.cacheControl;
        if (!m_result.cache.expires.empty())
            confirmation.expires = m_result.cache.expires;
        confirmation.time = wallNow();
        confirmation.freshUntil =
            freshUntil({confirmation.cacheControl, confirmation.expires, m_result.cache.date, m_result.cache.age},
                       m_result.status, confirmation.lastModified, confirmation.time);
        // A 304 would not say that a restricting header is gone, or that a script brings other text. Such a page is
        // always loaded in full.
        if (m_result.isRendered || m_findings.headerRobots.noindex || m_findings.headerRobots.nofollow ||
            isRedirect(m_result.status))
            confirmation = {confirmation.time, confirmation.freshUntil};
        m_findings.confirmation = std::move(confirmation);
    }

    Verdict takeUrl()
    {
        Verdict verdict = judgeByUrl(m_policy, m_task.url, m_task.arrival);
        if (verdict.isInIndex())
            keep({.page = pageFromUrl(m_task.url)}, 0);
        return verdict;
    }

    Verdict takeResponse(uint64_t hash)
    {
        Content content{m_result.status, m_result.type.mediaType, int64_t(m_result.body.size()),
                        parseHttpDate(m_result.validators.lastModified)};
        std::string fault;
        if (isRedirect(m_result.status)) {
            LinkCollector links(m_task.target(), Charset());
            if (!m_result.location.empty())
                links.add({m_result.location, LinkKind::Redirect});
            content.page.links = links.take();
        } else if (m_task.purpose == Purpose::Sitemap) {
            fault = readSitemap(content);
        } else if (const Format format = formatOf(m_result.type, m_result.body); format == Format::Unsupported) {
            describeUnread(content);
        } else if (format == Format::Document) {
            if (auto failure = readDocument(content)) {
                m_findings.confirmation.reset();
                return std::move(*failure);
            }
        } else if (auto rejection = readPage(content, hash)) {
            m_findings.confirmation.reset();
            return std::move(*rejection);
        }
        if (auto excess = describeExcess(content.page.links)) {
            m_findings.confirmation.reset();
            return {Reason::TooManyLinks, std::move(*excess)};
        }
        content.page.robots.add(m_findings.headerRobots);

        Verdict verdict = fault.empty() ? judgeContent(m_policy, m_task.url, m_task.purpose, m_task.arrival, content,
                                                       m_findings.confirmation.value_or(Confirmation()).time)
                                        : Verdict{Reason::BadSitemap, fault};
        if (verdict.outcome() == Outcome::Failed)
            m_findings.confirmation.reset();
        keep(std::move(content), hash);
        return verdict;
    }

    void describeUnread(Content &content) const
    {
        content.size = std::max(content.size, m_result.unreadSize);
        content.page = pageFromUrl(m_task.url);
        if (!isMedia(content.mediaType))
            return;
        content.page.text += '\n' + content.mediaType;
        if (content.size > 0)
            content.page.text +=
                ", " + QLocale::c().formattedDataSize(content.size, 1, QLocale::DataSizeSIFormat).toStdString();
    }

    /// Returns why it failed.
    std::optional<Verdict> readDocument(Content &content) const
    {
        DocumentReading reading = readInHelper({m_result.body, m_task.target().href(), m_policy.parseOptions().text,
                                                Seconds(m_policy.profile().timeoutSeconds)},
                                               m_run.progress->stopSource.get_token());
        const bool isDeclared = m_result.type.format() == Format::Document;
        if (reading.fault == DocumentFault::Foreign && !isDeclared) {
            describeUnread(content);
            return std::nullopt;
        }
        if (reading.fault != DocumentFault::None)
            return verdictOfFault(reading.fault, std::move(reading.detail));
        content.isParsed = true;
        content.page = std::move(reading.page);
        if (!isDeclared)
            content.mediaType = std::move(reading.mediaType);
        if (content.page.title.empty())
            content.page.title = pageFromUrl(m_task.url).title;
        return std::nullopt;
    }

    /// Returns the verdict if the response is not the page.
    std::optional<Verdict> readPage(Content &content, uint64_t hash)
    {
        const auto parse = [this](bool needsText) {
            if (!needsText || m_policy.parseOptions().text)
                return parsePage(m_result.body, m_result.type, m_task.target(), m_policy.parseOptions());
            ParseOptions withText = m_policy.parseOptions();
            withText.text = true;
            return parsePage(m_result.body, m_result.type, m_task.target(), withText);
        };
        // Telling a trap or a substitute page takes the text, even if it is not kept.
        const TrapKind kind = m_policy.profile().holdTraps ? UrlShape::of(m_task.url).kind : TrapKind::None;
        const bool isHttp = m_task.url.isHttp();
        const bool needsText = kind != TrapKind::None || (isHttp && m_result.body.size() <= maxTemplatedMessageSize);
        content.isParsed = true;
        Page &page = content.page = parse(needsText);
        if (isHttp && !needsText && !m_policy.parseOptions().text &&
            ResponseClassifier::needsText(page, m_result.body.size()))
            page = parse(true);
        content.needsScripts = isHttp && !m_policy.hosts().renders(m_task.url) &&
                               isEmptyWithoutScripts(page, m_result.body, m_result.type, m_task.url);
        if (std::optional<Verdict> rejection = isHttp ? classify(content, hash) : std::nullopt)
            return rejection;
        if (kind != TrapKind::None)
            content.fingerprint = fingerprintOf(page, m_task.url, kind);
        if (!m_policy.parseOptions().text) {
            for (std::string *unwanted : {&page.text, &page.headings, &page.terms})
                unwanted->clear();
        }
        return std::nullopt;
    }

    std::optional<Verdict> classify(const Content &content, uint64_t hash)
    {
        const Page &page = content.page;
        const ResponseClassifier classifier(
            {m_task.url, m_result.head, m_result.body, page, m_task.arrival.role == Role::Start});
        const std::optional<Reason> label = classifier.classify();
        const bool hasRefusal = !m_result.refusedResource.empty();
        if (hasRefusal && label != Reason::BotChallenge &&
            (label || (page.text.empty() && countAnchors(page.links, 1) == 0)))
            return Verdict{Reason::RenderIncomplete, m_result.refusedResource};
        if (label)
            return Verdict{*label};
        // The pages of an application are alike without their scripts.
        if (!content.needsScripts)
            m_findings.traits = classifier.getTraits(hash);
        if (hasRefusal)
            m_findings.traits.suspicion = Reason::RenderIncomplete;
        return std::nullopt;
    }

    /// Returns what is wrong with it. The entries before the fault still count.
    std::string readSitemap(Content &content) const
    {
        Sitemap sitemap;
        if (asksForSitemapsOfSite(m_task.url, m_task.purpose) && m_robots) {
            sitemap.sitemaps = sitemapsNamedIn(*m_robots, m_policy.profile());
        } else {
            sitemap = parseSitemap(m_result.body, size_t(m_policy.profile().maxBodyBytes));
        }
        LinkCollector links(m_task.target(), Charset());
        for (const std::string &url : sitemap.sitemaps)
            links.add({url, LinkKind::Sitemap});
        for (const std::string &url : sitemap.pages)
            links.add({url});
        content.isParsed = true;
        content.page.links = links.take();
        return sitemap.fault;
    }

    void keep(Content content, uint64_t hash)
    {
        NewVersion &version = m_findings.fresh.emplace(NewVersion{hash,
                                                                  m_run.extractionFor(m_task.url, m_task.purpose),
                                                                  m_policy.profile().skipStopWords,
                                                                  std::move(content),
                                                                  m_result.robotsTags,
                                                                  {wallNow(), m_result.isRendered, m_result.head}});
        const Page &page = version.content.page;
        version.compressPage();
        // A page that forbids a copy counts as stored all the same, or it could never be found unchanged.
        if (m_task.supply == Supply::Copy) {
            version.extraction.body = true;
            version.receipt.time = m_task.copy.receipt.time;
            version.compressedBody = m_task.copy.compressedBody;
        } else if (version.extraction.body && !page.robots.noarchive) {
            version.compressedBody = compress(m_result.body);
        }
    }

    const Run &m_run;
    const Policy &m_policy;
    const Task &m_task;
    const LoadResult &m_result;
    const RobotsRules *m_robots;
    Findings &m_findings;
};

} // namespace

size_t Findings::memoryHeld() const
{
    if (!fresh)
        return sizeof(Findings);
    const Page &page = fresh->content.page;
    return sizeof(Findings) + page.text.capacity() + page.links.capacity() + fresh->compressedText.size() +
           fresh->compressedBody.size();
}

Findings digest(Report report)
{
    Findings findings{std::move(report.run),
                      std::move(report.task),
                      !report.refusal,
                      report.result.status,
                      int64_t(report.result.body.size()),
                      std::move(report.refusal)};
    findings.elapsed = std::chrono::ceil<std::chrono::microseconds>(report.result.elapsed);
    findings.refusedResource = report.result.refusedResource;
    const Task &task = findings.task;
    if (task.supply == Supply::Copy && task.prior)
        report.result = replay(task, *task.prior);
    if (task.supply != Supply::Network && task.prior)
        findings.status = task.prior->status;
    if (!report.result.digested.empty())
        decodeFindings(std::move(report.result.digested), findings);
    else if (findings.wasBegun && task.supply != Supply::Known && task.supply != Supply::Cached)
        findings.verdict = Digester(report, findings).judge();
    return findings;
}

bool holdsDocument(const Report &report)
{
    return formatOf(report.result.type, report.result.body) == Format::Document ||
           ContentType{report.task.copy.mediaType}.format() == Format::Document;
}

} // namespace cw
