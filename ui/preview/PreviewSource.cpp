#include "preview/PreviewSource.h"

namespace cw {

PreviewSource::PreviewSource(PlanModel &model, CrawlFeed &feed, const NetworkSetup &setup, QObject *parent)
    : QObject(parent), m_model(model), m_feed(feed), m_shared(new Shared{Previewer(feed.workspace(), setup)}),
      m_job([this](Update update) {
          m_latest = std::move(update);
          emit updated();
      })
{
    connect(&model, &PlanModel::reviewed, this, &PreviewSource::refresh, Qt::QueuedConnection);
    connect(&feed, &CrawlFeed::crawlsUpdated, this, &PreviewSource::noteCrawls);
}

void PreviewSource::setActive(bool isActive)
{
    m_isActive = isActive;
    refresh();
}

/// A large crawl that runs does not renew the map all the time; a small one, such as a probe, does.
void PreviewSource::noteCrawls()
{
    constexpr int64_t mostPagesFollowed = 1000;
    int64_t responses = 0;
    bool isAnyRunning = false;
    for (const CrawlStatus &crawl : m_feed.crawls()) {
        const bool isRunning = crawl.state == CrawlState::Running;
        responses += isRunning ? std::min(crawl.pages, mostPagesFollowed) : crawl.responses + crawl.discovered();
        isAnyRunning |= isRunning;
    }
    if (responses == m_responsesSeen || (isAnyRunning && (m_job.isBusy() || !m_mapPacer.isDue())))
        return;
    m_responsesSeen = responses;
    m_shared->isMapOutdated = true;
    refresh();
}

void PreviewSource::refresh()
{
    m_job.cancel();
    // Typing in one field is one step, so its effect adds up.
    if (const int step = m_model.history().index(); std::exchange(m_step, step) != step)
        m_baseline = m_latest.preview ? m_latest.preview->prediction : nullptr;
    if (m_model.history().count() == 0)
        m_baseline = nullptr;
    if (!m_isActive)
        return;
    if (m_model.isValid()) {
        m_job.start(
            [shared = m_shared, profile = m_model.profile(), baseline = m_baseline](const std::stop_token &stopToken) {
                if (shared->isMapOutdated.exchange(false))
                    shared->previewer.forgetMap();
                shared->pagesDone = 0;
                Result<Preview> preview = shared->previewer.preview(profile, [&](int64_t pages) {
                    shared->pagesDone = pages;
                    return !stopToken.stop_requested();
                });
                if (!preview)
                    return Update{.error = preview.error().message};
                Update update{std::make_shared<const Preview>(std::move(*preview))};
                if (const Prediction &now = *update.preview->prediction; baseline && baseline->map == now.map)
                    update.difference = compare(*baseline, now);
                return update;
            });
    } else if (std::ranges::any_of(m_model.review().problems, &Problem::isOmission)) {
        m_latest = {};
        emit updated();
    }
    emit started();
}

} // namespace cw
