#include "preview/ProbeAction.h"

#include "planning/Previewer.h"

namespace cw {

ProbeAction::ProbeAction(PlanModel &model, CrawlFeed &feed, QObject *parent)
    : QAction(parent), m_model(model), m_feed(feed)
{
    setObjectName("probe");
    connect(this, &QAction::triggered, this, [this] {
        if (isProbing()) {
            m_feed.send({.command = Command::Terminate, .handle = m_handle});
            return;
        }
        m_handle.clear();
        m_startUrls = m_model.profile().startUrls;
        m_isStarting = true;
        showState();
        m_feed.send({.command = Command::Start, .profile = probeFor(m_model.profile())}, [this](const Reply &reply) {
            m_handle = reply ? reply->front().handle : QString();
            m_isStarting = bool(reply);
            showState();
        });
    });
    connect(&model, &PlanModel::reviewed, this, &ProbeAction::showState);
    connect(&feed, &CrawlFeed::crawlsUpdated, this, [this] {
        m_isStarting &= !probe();
        showState();
    });
    showState();
}

void ProbeAction::setOffered(bool isOffered)
{
    m_isOffered = isOffered;
    showState();
}

void ProbeAction::triggerWhenReady()
{
    m_isWanted = true;
    showState();
}

const CrawlStatus *ProbeAction::probe() const
{
    const auto found = std::ranges::find(m_feed.crawls(), m_handle, &CrawlStatus::handle);
    return found == m_feed.crawls().end() ? nullptr : &*found;
}

bool ProbeAction::isProbing() const
{
    return probe() && probe()->state == CrawlState::Running;
}

void ProbeAction::showState()
{
    m_feed.setProbeInSight(m_isOffered ? m_handle : QString());
    setText(isProbing() ? tr("Stop the pro&be") : tr("Pro&be the site"));
    setEnabled(m_isOffered && !m_isStarting && (isProbing() || m_model.isStartable()));
    if (isEnabled() && !isProbing() && std::exchange(m_isWanted, false))
        trigger();
}

QString ProbeAction::describe() const
{
    if (isProbing())
        return tr("Probing: %1 of at most %2 pages.").arg(probe()->pages).arg(probe()->maxPages);
    return hasFailed() ? tr("The probe loaded no page. %1").arg(probe()->attention.value(0)) : QString();
}

bool ProbeAction::hasFailed() const
{
    return probe() && !isProbing() && !probe()->hasResult && m_startUrls == m_model.profile().startUrls;
}

} // namespace cw
