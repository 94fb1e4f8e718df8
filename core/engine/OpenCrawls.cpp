#include "engine/OpenCrawls.h"

#include "base/Tr.h"
#include "store/SearchCache.h"

namespace cw {

OpenCrawls::OpenCrawls(const Workspace &workspace, Database &database, DocumentIndex &documents, NetworkThread &network,
                       const NetworkSetup &setup)
    : m_workspace(workspace), m_database(database), m_documents(documents), m_network(network), m_setup(setup)
{
}

ActiveCrawl *OpenCrawls::find(CrawlId crawl) const
{
    const auto found = m_open.find(crawl);
    return found == m_open.end() ? nullptr : found->second.get();
}

ActiveCrawl *OpenCrawls::add(CrawlRecord crawl, const PreparedRun &prepared)
{
    const CrawlId id = crawl.id;
    return m_open
        .emplace(id, std::make_unique<ActiveCrawl>(m_database, m_documents, m_network, std::move(crawl), prepared))
        .first->second.get();
}

Result<QString> OpenCrawls::start(const Profile &profile, RunMode mode, SeriesId series, bool isScheduled)
{
    const Result<PreparedRun> prepared =
        prepareRun(crawls::nextId(m_database), profile, std::nullopt, m_workspace, m_setup, RunUse::Crawl);
    if (!prepared)
        return prepared.error();
    const CrawlRecord crawl = crawls::create(m_database, prepared->run->crawl, profile, series, mode, isScheduled);
    crawls::saveRules(m_database, crawl.id, profile, prepared->exclusions);
    if (profile.cleanSearchCache)
        SearchCache::cleanAll(m_database);
    add(crawl, *prepared)->addStartPoints();
    return crawl.handle;
}

Result<ActiveCrawl *> OpenCrawls::open(const CrawlRecord &crawl)
{
    if (ActiveCrawl *live = find(crawl.id))
        return live;
    const Result<Profile> profile = crawls::profile(m_database, crawl.id);
    return profile ? revise(crawl, *profile) : profile.error();
}

Result<ActiveCrawl *> OpenCrawls::revise(const CrawlRecord &crawl, const Profile &profile,
                                         const std::vector<Url> &added)
{
    const Result<Profile> stored = crawls::profile(m_database, crawl.id);
    if (!stored)
        return stored.error();
    // The crawl goes on with the list that it began with, even if the file has changed or gone.
    std::optional<std::vector<Url>> listed;
    if (profile.mode == stored->mode && profile.listFile == stored->listFile &&
        profile.listLines == stored->listLines) {
        listed = visits::withRole(m_database, crawl.id, Role::Listed, visits::Selection::Given);
        listed->append_range(added);
    }
    const Result<PreparedRun> prepared =
        prepareRun(crawl.id, profile, std::move(listed), m_workspace, m_setup, RunUse::Crawl);
    if (!prepared)
        return prepared.error();

    ActiveCrawl *live = find(crawl.id);
    if (!live) {
        CrawlRecord reopened = crawl;
        if (crawl.state == CrawlState::Running) {
            reopened.state = CrawlState::Paused;
            reopened.pauseCause = PauseCause::EndOfProgram;
        }
        live = add(std::move(reopened), *prepared);
    }
    const bool exclusionsDiffer = prepared->exclusions != crawls::exclusions(m_database, crawl.id);
    const Run &present = *live->run();
    const bool accessDiffers = present.access != prepared->run->access ||
                               present.policy.hosts().ownedSites() != prepared->run->policy.hosts().ownedSites();
    if (profile == *stored && !exclusionsDiffer && added.empty() && !accessDiffers)
        return live;

    Revision revision = added.empty() ? Revision::between(*stored, profile) : Revision{true, true, true};
    revision.urls |= exclusionsDiffer;
    revision.routes |= accessDiffers;
    crawls::saveRules(m_database, crawl.id, profile, prepared->exclusions);
    const int64_t queuedBefore = live->record().tally[Outcome::Queued];
    live->revise(*prepared, revision);
    if (exclusionsDiffer) {
        const int64_t queueChange = profile == *stored ? live->record().tally[Outcome::Queued] - queuedBefore : 0;
        changes::record(
            m_database, crawl.id, [] { return Tr::tr("Took over the workspace's changed exclusions"); }, queueChange,
            std::nullopt);
    }
    return live;
}

void OpenCrawls::setState(CrawlRecord crawl, CrawlState state, PauseCause cause)
{
    if (ActiveCrawl *live = find(crawl.id)) {
        live->setState(state, cause);
        return;
    }
    crawl.state = state;
    crawl.pauseCause = cause;
    if (state == CrawlState::Terminated) {
        removals::review(m_database, crawl);
        m_documents.snapshots().takeSnapshot(crawl.series, crawl.id);
    }
    crawls::save(m_database, crawl);
}

void OpenCrawls::closeEnded()
{
    std::erase_if(m_open, [](const auto &entry) {
        const bool hasEnded = entry.second->record().hasEnded();
        if (hasEnded)
            entry.second->save();
        return hasEnded;
    });
}

} // namespace cw
