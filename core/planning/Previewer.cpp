#include "planning/Previewer.h"

#include "base/Tr.h"
#include "engine/RunSetup.h"
#include "index/retention/Deletion.h"
#include "planning/MapWarnings.h"
#include "profile/ProfileFile.h"
#include "store/Crawls.h"
#include "store/Visits.h"

#include <QFile>

namespace cw {

namespace {

/// The list that this crawl has read, if the profile names the same file and that is gone.
std::optional<std::vector<Url>> keptList(const Workspace &workspace, const QString &handle, const Profile &profile)
{
    std::optional<std::vector<Url>> listed;
    if (handle.isEmpty() || profile.listFile.empty() || QFile::exists(toQString(profile.listFile)))
        return listed;
    std::ignore = workspace.read([&](Database &database) {
        const CrawlId crawl = crawls::idOf(database, handle);
        if (crawl == CrawlId::None)
            return;
        if (const Result<Profile> stored = crawls::profile(database, crawl);
            stored && stored->listFile == profile.listFile)
            listed = visits::withRole(database, crawl, Role::Listed, visits::Selection::Given);
    });
    return listed;
}

} // namespace

Previewer::Previewer(Workspace workspace, NetworkSetup setup, QString handle)
    : m_workspace(std::move(workspace)), m_setup(std::move(setup)), m_handle(std::move(handle))
{
}

Result<Preview> Previewer::preview(const Profile &profile, const ReplayProgress &progress)
{
    const Result<PreparedRun> prepared =
        prepareRun(CrawlId::None, profile, keptList(m_workspace, m_handle, profile), m_workspace, m_setup);
    if (!prepared)
        return prepared.error();
    Result<Preview> result = Error{Tr::tr("Cancelled.")};
    const Status read = readOrEmpty(m_workspace, [&](Database *database) {
        const CrawlId named = database ? crawls::idOf(*database, m_handle) : CrawlId::None;
        if (!m_handle.isEmpty() && named == CrawlId::None) {
            result = crawls::noSuchCrawl(m_handle);
            return;
        }
        if (const int64_t now = database ? deletions::countSoFar(*database) : 0; std::exchange(m_deletions, now) != now)
            forgetMap();
        if (!database)
            m_map = std::make_shared<SiteMap>();
        else if (auto wanted = m_handle.isEmpty() ? crawlsOfSite(*database, prepared->run->policy) : std::vector{named};
                 !m_map || m_map->crawls != wanted)
            m_map = std::make_shared<SiteMap>(readSiteMap(*database, std::move(wanted)));
        if (const auto prediction = replay(m_map, prepared->run, database, progress)) {
            Preview made{prediction, summarise(*prediction)};
            made.warnings = findMapWarnings(*prediction, made.summary);
            made.pins = checkPins(*prediction, database);
            result = std::move(made);
        }
    });
    return read ? result : read.error();
}

Status readOrEmpty(const Workspace &workspace, const std::function<void(Database *)> &reader)
{
    bool isEmpty = true;
    Status read = workspace.read([&](Database &database) {
        isEmpty = false;
        reader(&database);
    });
    if (read && isEmpty)
        reader(nullptr);
    return read;
}

Profile probeFor(Profile profile, int64_t pages)
{
    profile.title = Tr::tr("Probe of %1").arg(displayName(profile)).toStdString();
    profile.maxPages = pages;
    profile.spreadOverFolders = true;
    profile.useSitemaps = true;
    profile.indexText = false;
    // The preview reads their text from the copies.
    profile.storeBodies = true;
    profile.recrawl = Recrawl::Reload;
    profile.reloadAge = 0;
    profile.checkExternalLinks = profile.checkResources = false;
    profile.deleteOld = DeleteOld::Off;
    profile.cleanSearchCache = false;
    profile.schedule = profile.solrUrl = {};
    return profile;
}

} // namespace cw
