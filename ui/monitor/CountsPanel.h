#pragma once

#include "engine/CrawlStatus.h"
#include "widgets/ShareBar.h"

#include <QWidget>

#include <map>

namespace cw {

class OutcomeBar;
class PlainLabel;

/// URLs by outcome, progress, speed and the time left.
class CountsPanel : public QWidget
{
    Q_OBJECT

public:
    /// The prefix tells the labels' object names apart.
    explicit CountsPanel(const QString &prefix = {});

    void apply(const CrawlStatus &status);

private:
    std::map<Outcome, PlainLabel *> m_counts;
    OutcomeBar *m_bar;
    PlainLabel *m_outlook;
    PlainLabel *m_rate;
};

/// The URLs that a crawl has accepted, with the queued ones pale.
Shares progressOf(const CrawlStatus &status);

} // namespace cw
