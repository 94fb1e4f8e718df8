#pragma once

#include "index/retention/Removals.h"
#include "index/writer/ReplacementLog.h"
#include "policy/indexing/ResponseClassifier.h"
#include "store/Visits.h"

namespace cw {

/// Applies one crawl's responses to the index, so that a recrawl never trades good documents for bad ones. A new or
/// edited page goes in at once. A response that would take a document away is staged in `removals`.
class IndexUpdater
{
public:
    IndexUpdater(Database &database, DocumentIndex &documents, CrawlRecord &crawl)
        : m_database(database), m_documents(documents), m_crawl(crawl)
    {
    }

    struct Response {
        const Visit &visit;
        const Url &url;
        const Verdict &verdict;
        const Content &content;
        std::optional<Reason> suspicion;
        WallTime loaded;
        /// Null if the version was stored before.
        const FreshVersion *fresh;
        /// An X-Robots-Tag keeps it out, which may come with an unchanged page.
        bool isBarredByHeader;
    };

    struct Result {
        /// Only then may its validators be stored, or a 304 would confirm it for good.
        bool isAccepted = true;
        /// Set if the response is not the page.
        std::optional<Reason> rejection;
        /// Earlier responses of the same outage. Call revoke() for each.
        std::vector<UrlId> revokedUrls;
    };

    Result update(const Response &response);
    /// Undoes update() for a response that has turned out not to be the page.
    void revoke(const Visit &visit);
    /// The rules have changed for a page that the crawl has loaded.
    void applyNewVerdict(const Visit &visit, const Verdict &verdict, WallTime loaded);
    /// The crawl has finished or failed: applies its removals, unless they need approval. `rejectVisit` is called for
    /// each response that only now turns out not to be the page.
    void finishCrawl(const Policy &policy, const Scope &scope, const std::function<void(UrlId)> &rejectVisit);

private:
    Result updateExisting(const StoredDocument &present, const Response &response);
    /// Returns nothing if the new version is an ordinary edit.
    std::optional<Result> checkReplacement(const StoredDocument &present, const Response &response);
    std::optional<Result> findOutage(const Response &response, const PageChange &change);
    /// Returns false if the document is new in this crawl.
    bool restoreOldVersion(const Visit &visit);
    bool withdraw(const StoredDocument &present, const Response &response);
    void leaveSeries(const StoredDocument &present);
    Result stageSubstitute(UrlId url, Reason reason);
    void stage(UrlId url, RemovalCause cause, uint64_t mark = 0);

    Database &m_database;
    DocumentIndex &m_documents;
    CrawlRecord &m_crawl;
    ReplacementLog m_replacements{m_database, m_crawl.id};
};

} // namespace cw
