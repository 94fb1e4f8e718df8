#pragma once

#include "engine/Digest.h"
#include "engine/Discovery.h"
#include "engine/MediaLabels.h"
#include "index/writer/IndexUpdater.h"

namespace cw {

/// Writes one crawl's findings: the version, the document, the visit and the links that it queues, all in the
/// transaction that is open.
class Recorder
{
public:
    /// `run` is the crawl's present one, and may be replaced between calls.
    Recorder(Database &database, DocumentIndex &documents, CrawlRecord &crawl, const RunPointer &run);

    Frontier &frontier() { return m_frontier; }
    const Frontier &frontier() const { return m_frontier; }
    Discovery &discovery() { return m_discovery; }

    void record(const Findings &findings);
    /// Takes back pages that have turned out not to be the page, with `verdict`.
    void revoke(const std::vector<UrlId> &urls, const Verdict &verdict);
    /// For a crawl that has finished or failed.
    void finishCrawl();
    /// Applies the present index rules to a page that is already stored.
    void judgeDocumentAgain(Visit &visit, const Url &url);

private:
    void settle(Visit &visit, const Findings &findings, Verdict verdict, const Content &content);
    /// False if the redirect ends here: it closes a circle, or is one too many.
    bool mayFollowRedirect(Visit &visit, const std::string &target);
    std::optional<std::vector<Visit>> findCircle(const Visit &from, std::string target) const;

    Database &m_database;
    IndexUpdater m_indexUpdater;
    CrawlRecord &m_crawl;
    const RunPointer &m_run;
    Frontier m_frontier;
    Discovery m_discovery;
    MediaLabels m_mediaLabels{m_database};
};

} // namespace cw
