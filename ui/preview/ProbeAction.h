#pragma once

#include "monitor/CrawlFeed.h"
#include "plan/PlanModel.h"

#include <QAction>

namespace cw {

/// Starts a probe of the plan's site, and stops it while it runs.
class ProbeAction : public QAction
{
    Q_OBJECT

public:
    ProbeAction(PlanModel &model, CrawlFeed &feed, QObject *parent);

    void setOffered(bool isOffered);
    /// As soon as the plan has been reviewed.
    void triggerWhenReady();
    /// How the probe is doing, or what went wrong with it. Empty if there is nothing to say.
    QString describe() const;
    bool hasFailed() const;

private:
    const CrawlStatus *probe() const;
    bool isProbing() const;
    void showState();

    PlanModel &m_model;
    CrawlFeed &m_feed;
    QString m_handle;
    /// Of that probe.
    Lines m_startUrls;
    bool m_isOffered = false;
    bool m_isStarting = false;
    bool m_isWanted = false;
};

} // namespace cw
