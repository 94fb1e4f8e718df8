#pragma once

#include "monitor/CrawlFeed.h"
#include "plan/PlanModel.h"
#include "planning/Previewer.h"
#include "widgets/Pacer.h"

namespace cw {

/// Keeps a preview of the plan up to date, off the window's thread. A newer edit cancels the work on an older one.
class PreviewSource : public QObject
{
    Q_OBJECT

public:
    struct Update {
        std::shared_ptr<const Preview> preview;
        /// Against the profile before the last step of editing.
        std::optional<Difference> difference;
        QString error;
    };

    PreviewSource(PlanModel &model, CrawlFeed &feed, const NetworkSetup &setup, QObject *parent);

    /// It works only while someone looks.
    void setActive(bool isActive);
    const Update &latest() const { return m_latest; }
    /// Whether `latest()` is of the profile as it is now.
    bool isCurrent() const { return m_model.isValid() && !m_job.isBusy(); }
    int64_t pagesDone() const { return m_shared->pagesDone; }

signals:
    void started();
    void updated();

private:
    struct Shared {
        Previewer previewer;
        std::atomic<bool> isMapOutdated = false;
        std::atomic<int64_t> pagesDone = 0;
    };

    void refresh();
    void noteCrawls();

    PlanModel &m_model;
    CrawlFeed &m_feed;
    const std::shared_ptr<Shared> m_shared;
    bool m_isActive = false;
    Update m_latest;
    std::shared_ptr<const Prediction> m_baseline;
    int m_step = 0;
    /// Over the ended and paused crawls, and the probes.
    int64_t m_responsesSeen = 0;
    Pacer m_mapPacer{Seconds(2)};
    Background<Update> m_job;
};

} // namespace cw
