#pragma once

#include "base/Ticker.h"
#include "service/Controller.h"
#include "service/ScheduleBook.h"

namespace cw {

/// Starts the scheduled profiles when they are due. Several may serve one workspace: its owner lets each run start
/// once.
class Scheduler : public QObject
{
    Q_OBJECT

public:
    explicit Scheduler(Controller &controller);

signals:
    void started(const cw::CrawlStatus &crawl);
    /// Not again while the cause stays the same.
    void failed(const QString &message);

private:
    struct Attempt {
        QString fault;
        TimePoint nextTry;
    };

    void startDue(const std::vector<ScheduledProfile> &entries);
    void report(const QString &path, const QString &fault);

    Controller &m_controller;
    /// By path.
    std::map<QString, Attempt> m_attempts;
    /// The ticker's own.
    ScheduleBook m_book;
    Ticker m_ticker;
};

} // namespace cw
