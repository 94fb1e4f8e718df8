#include "results/RollbackDialog.h"

#include "monitor/CrawlFeed.h"
#include "widgets/Banner.h"
#include "widgets/Layouts.h"

#include <QPushButton>

namespace cw {

RollbackDialog::RollbackDialog(QWidget *parent, CrawlFeed &feed, const CrawlStatus &crawl)
    : Dialog(parent, tr("Restore the index"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, {85, 12}),
      m_effect(new PlainLabel(tr("Counting..."))),
      m_counting([this](const Result<RollbackCounts> &counts) { showCounts(counts); })
{
    m_effect->setObjectName("rollbackEffect");
    auto *errors = new Banner(Outcome::Failed, Banner::Closing::ByItself);
    auto *question = new PlainLabel(
        tr("Restore the documents of this profile to their state at the end of %1?").arg(captionOf(crawl)));
    content->addLayout(columnOf({errors, question, m_effect, LayoutPart::space()}));
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Restore"));
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    setAcceptable(false);

    submitWith([this, &feed, errors, handle = crawl.handle] {
        feed.ask({.command = Command::Rollback, .handle = handle}, this,
                 [this, errors](const Reply &reply) { finishSubmitting(errors, toStatus(reply)); });
    });
    m_counting.start([workspace = feed.workspace(), handle = crawl.handle](const std::stop_token &) {
        return rollbacks::count(workspace, handle);
    });
}

void RollbackDialog::showCounts(const Result<RollbackCounts> &counts)
{
    setAcceptable(counts && counts->getTotal() > 0);
    if (!counts)
        m_effect->setText(counts.error().message);
    else if (counts->getTotal() == 0)
        m_effect->setText(tr("The index is already in that state."));
    else
        m_effect->setText(tr("%1\n\nSearch and exports follow at once, and Solr at the next flush. To undo this, "
                             "restore the index to a later crawl.")
                              .arg(counts->describe()));
}

} // namespace cw
