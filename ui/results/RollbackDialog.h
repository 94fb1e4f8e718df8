#pragma once

#include "index/retention/Rollback.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"

namespace cw {

class CrawlFeed;
class PlainLabel;
struct CrawlStatus;

/// Counts what a rollback to a crawl would change, and carries it out.
class RollbackDialog : public Dialog
{
    Q_OBJECT

public:
    RollbackDialog(QWidget *parent, CrawlFeed &feed, const CrawlStatus &crawl);

private:
    void showCounts(const Result<RollbackCounts> &counts);

    PlainLabel *m_effect;
    Background<Result<RollbackCounts>> m_counting;
};

} // namespace cw
